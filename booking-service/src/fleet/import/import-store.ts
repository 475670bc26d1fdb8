import type { Db } from "../../platform/database/tables.ts";
import type { DetailColumns, DriverRow } from "../driver-row.ts";
import { EDITABLE } from "../driver-row.ts";

export function listDriversAfter(db: Db, id: number, most: number): Promise<DriverRow[]> {
  return db.selectFrom("drivers").selectAll().where("id", ">", id).orderBy("id").limit(most).execute();
}

export function listDriversWithIds(db: Db, ids: number[]): Promise<DriverRow[]> {
  return db.selectFrom("drivers").selectAll().where("id", "in", ids).execute();
}

export async function insertDrivers(tx: Db, drivers: DetailColumns[]): Promise<void> {
  await tx
    .insertInto("drivers")
    .values(drivers.map((columns) => ({ ...columns, sample: 0 as const })))
    .execute();
}

const NOT_IN_FILES: string[] = ["available", "weeklyDayOff", "policeVerifiedOn"];
const IMPORTED = [...EDITABLE.filter((column) => !NOT_IN_FILES.includes(column)), "licenceKey", "searchText"] as const;

/** An upsert, because it changes many rows in one statement on both engines. */
export async function updateDrivers(tx: Db, drivers: (DetailColumns & { id: number })[]): Promise<void> {
  await tx
    .insertInto("drivers")
    .values(drivers.map((columns) => ({ ...columns, sample: 0 as const })))
    .onConflict((conflict) =>
      conflict
        .column("id")
        .doUpdateSet((eb) => Object.fromEntries(IMPORTED.map((column) => [column, eb.ref(`excluded.${column}`)]))),
    )
    .execute();
}

export async function withTripsAfter(db: Db, driverIds: number[], now: number): Promise<number[]> {
  const rows = await db
    .selectFrom("bookings")
    .select("driverId")
    .distinct()
    .where("driverId", "in", driverIds)
    .where("endsAt", ">", now)
    .execute();
  return rows.map((row) => row.driverId);
}
