import { randomUUID } from "node:crypto";
import { DAY_MS } from "@drivesaathi/shared/domain/india-time";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import type { DetailColumns, DriverRow } from "../driver-row.ts";
import { EDITABLE } from "../driver-row.ts";

export const BATCH = 500;

/** Keeps a checked file for a day, so that saving it needs no second upload. */
export async function stashRows(db: Db, rowsJson: string, now: number): Promise<string> {
  const id = randomUUID();
  await db
    .deleteFrom("driverImports")
    .where("createdAt", "<", now - DAY_MS)
    .execute();
  await db.insertInto("driverImports").values({ id, rowsJson, createdAt: now }).execute();
  return id;
}

export async function requireStashedRows(db: Db, id: string, now: number): Promise<string> {
  const stash = await db
    .selectFrom("driverImports")
    .select("rowsJson")
    .where("id", "=", id)
    .where("createdAt", ">=", now - DAY_MS)
    .executeTakeFirst();
  if (!stash) throw refusal("not_found.preview");
  return stash.rowsJson;
}

export function listDriversAfter(db: Db, id: number): Promise<DriverRow[]> {
  return db.selectFrom("drivers").selectAll().where("id", ">", id).orderBy("id").limit(BATCH).execute();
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
