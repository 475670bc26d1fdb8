import type { Slot } from "@drivesaathi/shared/domain/hire";
import { type Expression, type Insertable, type SqlBool, sql } from "kysely";
import { isOverlap } from "../../platform/database/engine.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { Db, HoldsTable } from "../../platform/database/tables.ts";
import { sameCity } from "../../platform/database/text-search.ts";

// On PostgreSQL a plain insert that is refused would end the whole transaction.
const insertRow = prepared((db, hold: Insertable<HoldsTable>) =>
  db
    .insertInto("holds")
    .values(hold)
    .onConflict((conflict) => conflict.doNothing())
    .returning("id"),
);

/** Lock the driver first. False if the database refuses it as an overlap, so there is no check for a race to slip past. */
export async function insertHold(tx: Db, hold: Insertable<HoldsTable>): Promise<boolean> {
  try {
    return (await insertRow(tx, hold)).length > 0;
  } catch (error) {
    if (isOverlap(error)) return false;
    throw error;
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

interface Hold extends Slot {
  /** Where its trip ends and the travel gap begins. Null for leave. */
  tripEndsAt: number | null;
}

const selectTouching = prepared((db, { driverId, ...period }: Slot & { driverId: number }) =>
  db
    .selectFrom("holds")
    .select((eb) => [
      "startsAt",
      "endsAt",
      eb
        .selectFrom("bookings")
        .select("bookings.endsAt")
        .whereRef("bookings.id", "=", "holds.bookingId")
        .as("tripEndsAt"),
    ])
    .where("driverId", "=", driverId)
    .where("startsAt", ">=", lastHoldBefore("startsAt", driverId, period.startsAt))
    .where("startsAt", "<", period.endsAt)
    .where("endsAt", ">", period.startsAt)
    .orderBy("startsAt"),
);

/** The holds that touch a period, in order. */
export function listHolds(db: Db, driverId: number, { startsAt, endsAt }: Slot): Promise<Hold[]> {
  return selectTouching(db, { driverId, startsAt, endsAt });
}

/** The same for several drivers. */
export function listDriversHolds(db: Db, driverIds: number[], period: Slot): Promise<(Hold & { driverId: number })[]> {
  return db
    .selectFrom("drivers")
    .innerJoin("holds", "holds.driverId", "drivers.id")
    .leftJoin("bookings", "bookings.id", "holds.bookingId")
    .select(["holds.driverId", "holds.startsAt", "holds.endsAt", "bookings.endsAt as tripEndsAt"])
    .where("drivers.id", "in", driverIds)
    .where("holds.startsAt", ">=", lastHoldBefore("startsAt", sql.ref("drivers.id"), period.startsAt))
    .where("holds.startsAt", "<", period.endsAt)
    .where("holds.endsAt", ">", period.startsAt)
    .orderBy("holds.startsAt")
    .execute();
}

/** The same for every driver in a city, by their ids. */
export async function listCityHolds(db: Db, city: string, period: Slot): Promise<Map<number, Slot[]>> {
  const rows = await db
    .selectFrom("drivers")
    .innerJoin("holds", "holds.driverId", "drivers.id")
    .select(["driverId", "startsAt", "endsAt"])
    .where("retiredAt", "is", null)
    .where(sameCity(city))
    .where("startsAt", ">=", lastHoldBefore("startsAt", sql.ref("drivers.id"), period.startsAt))
    .where("startsAt", "<", period.endsAt)
    .where("endsAt", ">", period.startsAt)
    .execute();
  const holds = new Map<number, Slot[]>();
  for (const { driverId, ...hold } of rows) holds.set(driverId, [...(holds.get(driverId) ?? []), hold]);
  return holds;
}
