import type { Slot } from "@drivesaathi/shared/hire";
import { type Expression, type Insertable, type SqlBool, sql } from "kysely";
import { isOverlap } from "../database/engine.ts";
import { prepared } from "../database/prepared";
import type { Db, HoldsTable } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";

const insertRow = prepared((db, hold: Insertable<HoldsTable>) => db.insertInto("holds").values(hold));

/**
 * The database refuses an overlap, so there is no check here for a race to slip past.
 * Lock the driver first: on PostgreSQL, overlapping inserts that run side by side can deadlock.
 */
export async function insertHold(tx: Db, hold: Insertable<HoldsTable>): Promise<void> {
  try {
    await insertRow(tx, hold);
  } catch (error) {
    throw isOverlap(error) ? new Refusal("driver_busy", "This driver is already booked for part of that time.") : error;
  }
}

export function deleteHold(tx: Db, bookingId: string): Promise<(Slot & { driverId: number }) | undefined> {
  return tx
    .deleteFrom("holds")
    .where("bookingId", "=", bookingId)
    .returning(["driverId", "startsAt", "endsAt"])
    .executeTakeFirst();
}

/** Holds never overlap, so the last one to start before an instant is the only one that can reach past it. */
function lastHoldBefore(
  column: "startsAt" | "endsAt",
  driverId: Expression<number> | number,
  instant: number,
): Expression<number> {
  return sql<number>`coalesce((
    select ${sql.ref(`earlier.${column}`)} from holds earlier
    where earlier.driver_id = ${driverId} and earlier.starts_at < ${instant}
    order by earlier.starts_at desc limit 1
  ), 0)`;
}

export function driverIsFree(driverId: Expression<number>, slot: Slot): Expression<SqlBool> {
  return sql<SqlBool>`${lastHoldBefore("endsAt", driverId, slot.endsAt)} <= ${slot.startsAt}`;
}

/** The holds that touch a period, in order. */
export function listHolds(db: Db, driverId: number, period: Slot): Promise<Slot[]> {
  return db
    .selectFrom("holds")
    .select(["startsAt", "endsAt"])
    .where("driverId", "=", driverId)
    .where("startsAt", ">=", lastHoldBefore("startsAt", driverId, period.startsAt))
    .where("startsAt", "<", period.endsAt)
    .where("endsAt", ">", period.startsAt)
    .orderBy("startsAt")
    .execute();
}
