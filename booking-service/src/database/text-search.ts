import { isEmail, tidyEmail } from "@drivesaathi/shared/email-address";
import { tidyNumber } from "@drivesaathi/shared/tidy-text";
import { type Expression, type SqlBool, sql } from "kysely";

/** Invisible characters, Latin accents, and each script's nukta, which many keyboards hide. */
const IGNORED = /\p{Default_Ignorable_Code_Point}|[\u0300-\u036f]|\u093c|\u09bc|\u0a3c|\u0abc|\u0b3c|\u0c3c|\u0cbc/gu;

/** What keyboards have two ways to type, and the way that is kept. */
const SPELLINGS: [RegExp, string][] = [
  [/[‘’ʼ`]/g, "'"],
  [/[“”]/g, '"'],
  // Malayalam's chillus and Bengali's khanda ta, as one letter or as a consonant and a virama.
  [/ൺ/g, "ണ്"],
  [/ൻ\u0d4d?/g, "ന്"],
  [/ർ/g, "ര്"],
  [/ൽ/g, "ല്"],
  [/ൾ/g, "ള്"],
  [/ൿ/g, "ക്"],
  [/ৎ/g, "ত্"],
  // Devanagari vowels built from parts.
  [/अ\u093e/g, "आ"],
  [/अ\u0949|आ\u0945/g, "ऑ"],
  [/अ\u0945/g, "ॲ"],
  // Urdu from an Arabic keyboard: yeh, kaf and heh.
  [/[\u064a\u0649]/g, "\u06cc"],
  [/\u0643/g, "\u06a9"],
  [/\u0647/g, "\u06c1"],
  [/\s+/g, " "],
];

function fold(text: string): string {
  const bare = tidyNumber(text).toLowerCase().normalize("NFD").replace(IGNORED, "").normalize("NFC");
  return SPELLINGS.reduce((folded, [other, kept]) => folded.replace(other, kept), bare).trim();
}

/**
 * Drops the differences that a reader cannot see or a keyboard makes, and puts each part on a line. Searchable text is
 * stored like this, so a change here needs a migration that folds it again.
 */
export function foldForSearch(...parts: string[]): string {
  return parts.map(fold).join("\n");
}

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
