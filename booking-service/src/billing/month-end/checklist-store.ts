import { sql } from "kysely";
import { countRows } from "../../platform/database/paging.ts";
import type { Db } from "../../platform/database/tables.ts";

/** Finished trips whose bills are not closed, of those that started before an instant. */
export async function countOpenBills(db: Db, before = Infinity): Promise<number> {
  // Sifted here, or the database might go through every earlier booking by its start.
  const open = await db.selectFrom("bookings").select("startsAt").where("flag", "=", "not_billed").execute();
  return open.filter(({ startsAt }) => startsAt < before).length;
}

export function countUnfinishedTrips(db: Db, endedBy: number): Promise<number> {
  return countRows(
    db.selectFrom("bookings").where(sql<boolean>`status in ('pending', 'confirmed')`).where("endsAt", "<=", endedBy),
  );
}

export async function hasCompanies(db: Db): Promise<boolean> {
  return (await countRows(db.selectFrom("companies"))) > 0;
}
