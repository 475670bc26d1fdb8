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

/** A field's value as text. Tags and images go by their names. */
function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return String((value instanceof Object ? (value as Values).name : value) ?? "");
}

function differ(first: unknown, second: unknown): boolean {
  const spelling = (value: unknown): unknown => (value as Values | null)?.url ?? textOf(value);
  return spelling(first) !== spelling(second);
}

function readable(value: unknown, type: string): string {
  const text = textOf(value);
  if (text && type === "datetime") return new Date(text).toLocaleString();
  if (type !== "richtext") return text;
  const { children } = new DOMParser().parseFromString(text, "text/html").body;
  return [...children].map((block) => block.textContent || `[${block.getAttribute("alt") || "Image"}]`).join("\n");
}

/** The other save may have replaced the rows that these tags were stored in. */
function withoutRowIds(value: unknown): unknown {
  return Array.isArray(value) ? value.map(({ id: _id, ...tag }) => tag) : value;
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
