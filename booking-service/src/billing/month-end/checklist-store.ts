import { sql } from "kysely";
import { isOpenPastItsEnd } from "../../bookings/desk-store.ts";
import { countRows } from "../../platform/database/paging.ts";
import type { Db } from "../../platform/database/tables.ts";

/** Finished trips whose bills are not closed, of those that started before an instant. */
export function countOpenBills(db: Db, before?: number): Promise<number> {
  const open = db.selectFrom("bookings").where("flag", "=", "not_billed");
  // The sum keeps the database from going through every earlier booking by its start.
  return countRows(before ? open.where(sql`starts_at + 0`, "<", before) : open);
}

export function countUnfinishedTrips(db: Db, endedBy: number): Promise<number> {
  return countRows(db.selectFrom("bookings").where(isOpenPastItsEnd(endedBy)));
}

export async function hasCompanies(db: Db): Promise<boolean> {
  return (await countRows(db.selectFrom("companies"))) > 0;
}
