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

/** Lays what was typed over what is stored now, and lists what anyone else changed meanwhile. */
export function mergeWork(
  { opened, typed }: Work,
  stored: Values,
  fields: Field[],
): { values: Values; changes: Change[] } {
  const mine = fields.filter(({ name }) => differ(typed[name], opened[name]) && differ(typed[name], stored[name]));
  return {
    values: { ...stored, ...Object.fromEntries(mine.map(({ name }) => [name, withoutRowIds(typed[name])])) },
    changes: fields
      .filter(({ name }) => differ(stored[name], opened[name]))
      .map((field) => ({
        label: field.label,
        theirs: readable(stored[field.name], field.attribute.type),
        isOpposed: mine.includes(field),
      })),
  };
}
