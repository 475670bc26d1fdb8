import { type Expression, type SqlBool, sql } from "kysely";

/** SQLite folds only ASCII letters, so searchable text is folded here before it is stored or compared. */
export function foldForSearch(...parts: string[]): string {
  return parts.join("\n").normalize("NFKC").toLowerCase();
}

export function contains(column: Expression<string>, text: string): Expression<SqlBool> {
  return sql<SqlBool>`${column} like ${`%${text.replace(/[!%_]/g, "!$&")}%`} escape '!'`;
}
