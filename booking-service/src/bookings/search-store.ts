import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import type { RawBuilder, Selectable, SelectQueryBuilder } from "kysely";
import { sql } from "kysely";
import { prepared } from "../platform/database/prepared.ts";
import type { BookingsTable, Db, Tables } from "../platform/database/tables.ts";
import { matchesSearch, phoneDigitsIn, wholeEmailIn } from "../platform/database/text-search.ts";

/** Any part of their text finds this many of the newest bookings. Older ones are found by how a term begins. */
const RECENT_BOOKINGS = 2000;
const LAST_CHARACTER = "\u{10FFFF}";

type Searchable = Pick<Selectable<BookingsTable>, "id" | "contactName" | "contactEmail" | "contactPhone">;

export function searchTextOf({ id, contactName, contactEmail, contactPhone }: Searchable): string {
  return foldForSearch(id, contactName, contactEmail ?? "", contactPhone ?? "");
}

/** The id, the email, the phone without India's code, and the name from each of its words on. */
export function searchTermsOf({ id, contactName, contactEmail, contactPhone }: Searchable): string[] {
  const words = foldForSearch(contactName).split(" ");
  const names = words.map((_, first) => words.slice(first).join(" "));
  const phone = contactPhone?.replace(/^\+(91)?/, "") ?? "";
  return [...new Set([id, foldForSearch(contactEmail ?? ""), phone, ...names])].filter(Boolean);
}

const insertTerms = prepared((db, rows: Tables["searchTerms"][]) =>
  db
    .insertInto("searchTerms")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing()),
);

export async function addSearchTerms(tx: Db, booking: Searchable & { seq: number }): Promise<void> {
  await insertTerms(
    tx,
    searchTermsOf(booking).map((term) => ({ term, seq: booking.seq })),
  );
}

/** Leaves only the id. */
export async function forgetSearchTerms(tx: Db, booking: Searchable & { seq: number }): Promise<void> {
  await tx
    .deleteFrom("searchTerms")
    .where("term", "in", searchTermsOf(booking))
    .where("term", "!=", booking.id)
    .where("seq", "=", booking.seq)
    .execute();
}

function queriesFor(typed: string): RawBuilder<unknown>[] {
  const email = wholeEmailIn(typed);
  if (email) return [sql`select seq from search_terms where term = ${email}`];
  const digits = phoneDigitsIn(typed);
  const beginnings = new Set([foldForSearch(typed), digits, digits.replace(/^91/, "")].filter(Boolean));
  const byTerm = [...beginnings].map(
    (start) => sql`select seq from search_terms where term >= ${start} and term < ${start + LAST_CHARACTER}`,
  );
  const recent = sql`select seq from (
    select seq, search_text from bookings order by seq desc limit ${sql.lit(RECENT_BOOKINGS)}
  ) recent where ${matchesSearch(typed)}`;
  return [...byTerm, recent];
}

/** The `seq` of each booking that matches, once. */
export function selectMatches(
  db: Db,
  typed: string,
): SelectQueryBuilder<{ found: { seq: number } }, "found", { seq: number }> {
  return db.selectFrom(sql<{ seq: number }>`(${sql.join(queriesFor(typed), sql` union `)})`.as("found")).select("seq");
}
