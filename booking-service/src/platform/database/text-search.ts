import { isEmail, tidyEmail } from "@drivesaathi/shared/text/email-address";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import { tidyNumber } from "@drivesaathi/shared/text/tidy-text";
import { type Expression, type SqlBool, sql } from "kysely";

export function contains(column: Expression<string>, text: string): Expression<SqlBool> {
  return sql<SqlBool>`${column} like ${`%${text.replace(/[!%_]/g, "!$&")}%`} escape '!'`;
}

/** For a column that is not stored folded. SQLite's `lower` knows only A to Z, so other capitals are replaced by name. */
export function containsInAnyCase(column: Expression<string>, typed: string): Expression<SqlBool> {
  const text = typed.toLowerCase();
  const lowered = [...new Set(text.match(/[^\P{Ll}a-z]/gu))]
    .filter((letter) => letter.toUpperCase().toLowerCase() === letter)
    .reduce((inner, letter) => sql<string>`replace(${inner}, ${letter.toUpperCase()}, ${letter})`, column);
  return contains(sql`lower(${lowered})`, text);
}

/** The digits of what looks like a phone number, without the 0 or 00 that is dialled first. Otherwise empty. */
export function phoneDigitsIn(typed: string): string {
  const text = tidyNumber(typed);
  return /^\(?\+?[\d\s().-]{6,}$/.test(text) ? text.replace(/\D/g, "").replace(/^00?/, "") : "";
}

/** The folded address, if that is all that was typed. Otherwise empty. */
export function wholeEmailIn(typed: string): string {
  const address = tidyEmail(typed);
  return isEmail(address) ? foldForSearch(address) : "";
}

/** Matches a `searchText` column. A phone number is found however it is written, and a whole address finds only itself. */
export function matchesSearch(typed: string): Expression<SqlBool> {
  const column = sql.ref<string>("searchText");
  const email = wholeEmailIn(typed);
  if (email) return contains(sql`(${sql.lit("\n")} || ${column} || ${sql.lit("\n")})`, `\n${email}\n`);
  const asText = contains(column, foldForSearch(typed));
  const digits = phoneDigitsIn(typed);
  return digits ? sql<SqlBool>`(${asText} or ${contains(column, digits)})` : asText;
}

export function sameCity(city: string): Expression<SqlBool> {
  return sql<SqlBool>`lower(city) = lower(${city})`;
}
