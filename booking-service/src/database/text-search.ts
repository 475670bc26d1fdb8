import { type Expression, type SqlBool, sql } from "kysely";

/** SQLite folds only ASCII letters, so searchable text is folded here before it is stored or compared. */
export function foldForSearch(...parts: string[]): string {
  return parts.join("\n").normalize("NFKC").toLowerCase();
}

export function contains(column: Expression<string>, text: string): Expression<SqlBool> {
  return sql<SqlBool>`${column} like ${`%${text.replace(/[!%_]/g, "!$&")}%`} escape '!'`;
}

/** The digits of what looks like a phone number, without a leading 0. Otherwise empty. */
export function phoneDigitsIn(typed: string): string {
  return /^\+?[\d\s()-]{6,}$/.test(typed) ? typed.replace(/\D/g, "").replace(/^0/, "") : "";
}

/** Matches a `searchText` column. A phone number is found however it is spaced, and with a leading 0. */
export function matchesSearch(typed: string): Expression<SqlBool> {
  const column = sql.ref<string>("searchText");
  const asText = contains(column, foldForSearch(typed));
  const digits = phoneDigitsIn(typed);
  return digits ? sql<SqlBool>`(${asText} or ${contains(column, digits)})` : asText;
}

export function sameCity(city: string): Expression<SqlBool> {
  return sql<SqlBool>`lower(city) = lower(${city})`;
}
