// The folding is copied here, because a migration must do the same for ever and the live one may change.

import { domainToUnicode } from "node:url";
import { type Kysely, type RawBuilder, sql } from "kysely";
import type { Engine } from "../engine.ts";
import type { Step } from "./ddl.ts";

type Db = Kysely<unknown>;

const BATCH = 1000;
/** Two parameters each, and SQLite takes 32,766 in a statement. */
const TERMS_AT_ONCE = 5000;

const IGNORED = /\p{Default_Ignorable_Code_Point}|[\u0300-\u036f]|\u093c|\u09bc|\u0a3c|\u0abc|\u0b3c|\u0c3c|\u0cbc/gu;

const SPELLINGS: [RegExp, string][] = [
  [/[‘’ʼ`]/g, "'"],
  [/[“”]/g, '"'],
  [/ൺ/g, "ണ്"],
  [/ൻ\u0d4d?/g, "ന്"],
  [/ർ/g, "ര്"],
  [/ൽ/g, "ല്"],
  [/ൾ/g, "ള്"],
  [/ൿ/g, "ക്"],
  [/ৎ/g, "ত্"],
  [/अ\u093e/g, "आ"],
  [/अ\u0949|आ\u0945/g, "ऑ"],
  [/अ\u0945/g, "ॲ"],
  [/[\u064a\u0649]/g, "\u06cc"],
  [/\u0643/g, "\u06a9"],
  [/\u0647/g, "\u06c1"],
  [/\s+/g, " "],
];

function valueOfDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

function fold(text: string | null): string {
  const plain = (text ?? "")
    .normalize("NFKC")
    .replace(/[^\P{Nd}0-9]/gu, valueOfDigit)
    .replace(/\p{Dash}/gu, "-");
  const bare = plain.toLowerCase().normalize("NFD").replace(IGNORED, "").normalize("NFC");
  return SPELLINGS.reduce((folded, [other, kept]) => folded.replace(other, kept), bare).trim();
}

const foldEach = (...parts: (string | null)[]): string => parts.map(fold).join("\n");

const valuesOf = (rows: unknown[][]): RawBuilder<unknown> =>
  sql`values ${sql.join(rows.map((row) => sql`(${sql.join(row)})`))}`;

/** Addresses are now stored with their domain in its own letters, however a browser sent it. */
function spellDomains(table: string, column: string): Step {
  const [from, address] = [sql.table(table), sql.ref(column)];
  return async (db) => {
    const { rows } = await sql<{ id: string; email: string }>`
      select id, ${address} as email from ${from} where ${address} like '%@%xn--%'`.execute(db);
    for (const { id, email } of rows) {
      const spelt = email.replace(/(?<=@).*/, (domain) => domainToUnicode(domain) || domain);
      await sql`update ${from} set ${address} = ${spelt} where id = ${id}`.execute(db);
    }
  };
}

interface Refolding<Row> {
  table: string;
  /** A unique column that the table can be walked by. */
  key: string;
  columns: string;
  textOf: (row: Row) => string;
  withBatch?: (db: Db, rows: Row[]) => Promise<void>;
}

interface Stored {
  position: string | number;
  search_text: string;
}

/** Writes only the rows whose text changes, which are few. */
function refold<Row extends Stored>({ table, key, columns, textOf, withBatch }: Refolding<Row>): Step {
  const [from, by] = [sql.table(table), sql.ref(key)];
  return async (db) => {
    let last: Row | undefined;
    do {
      const { rows } = await sql<Row>`select ${by} as position, search_text, ${sql.raw(columns)} from ${from}
        ${last ? sql`where ${by} > ${last.position}` : sql``} order by ${by} limit ${BATCH}`.execute(db);
      for (const row of rows) {
        const text = textOf(row);
        if (text !== row.search_text)
          await sql`update ${from} set search_text = ${text} where ${by} = ${row.position}`.execute(db);
      }
      await withBatch?.(db, rows);
      last = rows.at(-1);
    } while (last);
  };
}

interface Booking extends Stored {
  id: string;
  contact_name: string;
  contact_email: string | null;
  contact_phone: string | null;
}

/** Closing an account leaves its bookings with only their id to be found by. */
const isErased = (booking: Booking): boolean => booking.search_text === booking.id;

function termsOf(booking: Booking): string[] {
  if (isErased(booking)) return [booking.id];
  const words = fold(booking.contact_name).split(" ");
  const names = words.map((_, first) => words.slice(first).join(" "));
  const phone = booking.contact_phone?.replace(/^\+(91)?/, "") ?? "";
  return [...new Set([booking.id, fold(booking.contact_email), phone, ...names])].filter(Boolean);
}

async function insertTerms(db: Db, bookings: Booking[]): Promise<void> {
  const rows = bookings.flatMap((booking) => termsOf(booking).map((term) => [term, booking.position]));
  for (let start = 0; start < rows.length; start += TERMS_AT_ONCE)
    await sql`insert into search_terms (term, seq) ${valuesOf(rows.slice(start, start + TERMS_AT_ONCE))}`.execute(db);
}

export function search(engine: Engine): Step[] {
  return [
    spellDomains("accounts", "email"),
    spellDomains("links", "email"),
    spellDomains("bookings", "contact_email"),
    refold<Stored & { name: string; languages_json: string }>({
      table: "drivers",
      key: "id",
      columns: "name, languages_json",
      textOf: (driver) => foldEach(driver.name, ...JSON.parse(driver.languages_json)),
    }),
    refold<Stored & { name: string; email: string; phone: string | null; closed_at: number | null }>({
      table: "accounts",
      key: "id",
      columns: "name, email, phone, closed_at",
      textOf: ({ name, email, phone, closed_at }) =>
        closed_at ? "" : foldEach(name, email, ...(phone ? [phone] : [])),
    }),
    // All are made again, which also drops those of phone numbers that a booking no longer has.
    engine === "postgres" ? "truncate search_terms" : "delete from search_terms",
    refold<Booking>({
      table: "bookings",
      key: "seq",
      columns: "id, contact_name, contact_email, contact_phone",
      textOf: (row) =>
        isErased(row) ? row.id : foldEach(row.id, row.contact_name, row.contact_email, row.contact_phone),
      withBatch: insertTerms,
    }),
  ];
}
