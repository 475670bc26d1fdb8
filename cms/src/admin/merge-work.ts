export type Values = Record<string, unknown>;

/** A form's values when it was opened, and when its save was refused. */
export interface Work {
  opened: Values;
  typed: Values;
}

/** What someone else did to one field. */
export interface Change {
  label: string;
  theirs: string;
  isOpposed: boolean;
}

interface Field {
  name: string;
  label: string;
  attribute: { type: string };
}

/** What Strapi keeps on a component beside its fields. */
const BOOKKEEPING = ["id", "__temp_key__", "__component"];

function isComponent(value: unknown): value is Values {
  return value instanceof Object && !Array.isArray(value) && !("mime" in value);
}

function fieldsOf(component: Values): [string, unknown][] {
  return Object.entries(component).filter(([name]) => !BOOKKEEPING.includes(name));
}

/** A field's value as text. An image goes by its name, and each block of a dynamic zone gets a line. */
function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(value[0]?.__component ? "\n" : ", ");
  if (isComponent(value))
    return fieldsOf(value)
      .map(([name, field]) => (name === "key" ? "" : textOf(field)))
      .filter(Boolean)
      .join(" · ");
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return String((value instanceof Object ? (value as Values).name : value) ?? "");
}

/** The same for two values that would be stored alike. A tag's key follows from its name. */
function spelling(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? JSON.stringify(value.map(spelling)) : "";
  if (!isComponent(value)) return String((value as Values | null)?.url ?? textOf(value));
  const spelt = fieldsOf(value).map(([name, field]) => [name, name === "key" ? "" : spelling(field)]);
  return JSON.stringify([value.__component, spelt.filter(([, text]) => text).sort()]);
}

function differ(first: unknown, second: unknown): boolean {
  return spelling(first) !== spelling(second);
}

function readable(value: unknown, type: string): string {
  const text = textOf(value);
  if (text && type === "datetime") return new Date(text).toLocaleString();
  if (type !== "richtext" && type !== "dynamiczone") return text;
  const { childNodes } = new DOMParser().parseFromString(text, "text/html").body;
  return [...childNodes]
    .map((node) => (node.textContent || `[${(node as Partial<HTMLImageElement>).alt || "Image"}]`).trim())
    .filter(Boolean)
    .join("\n");
}

/** The other save may have replaced the rows that these components were stored in. */
function withoutRowIds(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutRowIds);
  if (!isComponent(value)) return value;
  const { id: _id, ...fields } = value;
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, withoutRowIds(field)]));
}

interface Part extends Pick<Change, "label"> {
  opened: unknown;
  typed: unknown;
  stored: unknown;
}

/** Its blocks, items or fields, if all three versions have the same ones in the same order. */
function partsOf({ label, opened, typed, stored }: Part): [key: string, Part][] | undefined {
  const versions = [opened, typed, stored] as Values[];
  const partAt = (key: string, name: string): [string, Part] => {
    const [opened, typed, stored] = versions.map((version) => version[key]);
    return [key, { label: `${label} › ${name}`, opened, typed, stored }];
  };
  if (versions.every(isComponent))
    return [...new Set(versions.flatMap(fieldsOf).map(([name]) => name))].map((name) => partAt(name, name));
  if (![opened, typed, stored].every(Array.isArray)) return undefined;
  const rows = [opened, typed, stored].map((list) => (list as Values[]).map((row) => `${row.__component} ${row.id}`));
  return new Set(rows.map(String)).size === 1 ? rows[0]?.map((_, at) => partAt(`${at}`, `${at + 1}`)) : undefined;
}

/** Goes down to the smallest part that they changed, so that two people can each rewrite an answer of one FAQ. */
function merge(part: Part, type: string, changes: Change[]): unknown {
  const { label, opened, typed, stored } = part;
  const isMine = differ(typed, opened) && differ(typed, stored);
  const isTheirs = differ(stored, opened);
  const parts = isTheirs && type === "dynamiczone" ? partsOf(part) : undefined;
  if (parts) {
    const merged = Object.fromEntries(parts.map(([key, each]) => [key, merge(each, type, changes)]));
    return Array.isArray(stored) ? Object.values(merged) : { ...(stored as Values), ...merged };
  }
  if (isTheirs) changes.push({ label, theirs: readable(stored, type), isOpposed: isMine });
  return isMine ? withoutRowIds(typed) : stored;
}

/** Lays what was typed over what is stored now, and lists what anyone else changed meanwhile. */
export function mergeWork(
  { opened, typed }: Work,
  stored: Values,
  fields: Field[],
): { values: Values; changes: Change[] } {
  const changes: Change[] = [];
  const merged = fields.map(({ name, label, attribute }) => {
    const part = { label, opened: opened[name], typed: typed[name], stored: stored[name] };
    return [name, merge(part, attribute.type, changes)];
  });
  return { values: { ...stored, ...Object.fromEntries(merged) }, changes };
}
