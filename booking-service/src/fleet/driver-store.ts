import type { DriverDetails, DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { type SelectQueryBuilder, sql, type Updateable } from "kysely";
import type { Staff } from "../platform/actor.ts";
import { countRows } from "../platform/database/paging.ts";
import { prepared } from "../platform/database/prepared.ts";
import type { Db, DriversTable, Tables } from "../platform/database/tables.ts";
import { sameCity } from "../platform/database/text-search.ts";
import { refusal } from "../platform/refusal.ts";
import { refuseOtherCity } from "../platform/staff-cities.ts";
import { columnsOf, licenceKeyOf, toDriver } from "./driver-row.ts";

export async function insertDriver(tx: Db, details: DriverDetails, language: Language | null): Promise<number> {
  const { id } = await tx
    .insertInto("drivers")
    .values({ ...columnsOf(details), language, sample: 0 })
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}

export async function updateDriver(tx: Db, id: number, changes: Updateable<DriversTable>): Promise<void> {
  await tx.updateTable("drivers").set(changes).where("id", "=", id).execute();
}

const selectOne = prepared((db, { id }: { id: number }) => db.selectFrom("drivers").selectAll().where("id", "=", id));
const selectLocked = prepared((db, { id }: { id: number }) =>
  db.selectFrom("drivers").selectAll().where("id", "=", id).forNoKeyUpdate(),
);

/** `lock` guards the driver's calendar and bookings until the transaction ends. Only staff see retired drivers. */
export async function requireDriver(
  db: Db,
  id: number,
  { lock = false, evenRetired = false } = {},
): Promise<DriverRecord> {
  const [row] = await (lock ? selectLocked : selectOne)(db, { id });
  if (!row || (row.retiredAt !== null && !evenRetired)) throw refusal("not_found.driver");
  return toDriver(row);
}

/** Retired ones too, by name. */
export async function listDriversById(db: Db, ids: number[]): Promise<DriverRecord[]> {
  if (ids.length === 0) return [];
  return (await db.selectFrom("drivers").selectAll().where("id", "in", ids).orderBy("name").execute()).map(toDriver);
}

export function lockDriver(tx: Db, id: number): Promise<DriverRecord> {
  return requireDriver(tx, id, { lock: true, evenRetired: true });
}

/** Even if retired, but only in the cities that this member of staff looks after. */
export async function requireStaffsDriver(
  db: Db,
  staff: Staff,
  id: number,
  { lock = false } = {},
): Promise<DriverRecord> {
  const driver = await requireDriver(db, id, { lock, evenRetired: true });
  refuseOtherCity(staff, driver);
  return driver;
}

/** Someone else with the same licence, or with the same name, age, city and phone. */
export function findDouble(
  db: Db,
  details: DriverDetails,
  ownId = 0,
): Promise<{ name: string; licenceKey: string | null } | undefined> {
  const { name, age, city, phone } = details;
  return db
    .selectFrom("drivers")
    .select(["name", "licenceKey"])
    .where("id", "!=", ownId)
    .where((eb) =>
      eb.or([
        eb("licenceKey", "=", licenceKeyOf(details.licenceNumber)),
        eb.and([sameCity(city), eb("name", "=", name), eb("age", "=", age), eb("phone", phone ? "=" : "is", phone)]),
      ]),
    )
    .executeTakeFirst();
}

export async function findNameByPhone(db: Db, phone: string | null): Promise<string | undefined> {
  return (await db.selectFrom("drivers").select("name").where("phone", "=", phone).executeTakeFirst())?.name;
}

export async function lockSampleDrivers(tx: Db): Promise<number[]> {
  const rows = await tx.selectFrom("drivers").select("id").where("sample", "=", 1).orderBy("id").forUpdate().execute();
  return rows.map((row) => row.id);
}

export async function deleteDriverIfNeverBooked(tx: Db, id: number): Promise<boolean> {
  for (const table of ["bookings", "entries", "earlierDrivers"] as const) {
    if (await tx.selectFrom(table).select("driverId").where("driverId", "=", id).limit(1).executeTakeFirst())
      return false;
  }
  await tx.deleteFrom("holds").where("driverId", "=", id).execute();
  await tx.updateTable("customers").set({ usualDriverId: null }).where("usualDriverId", "=", id).execute();
  await tx.deleteFrom("drivers").where("id", "=", id).execute();
  return true;
}

const driversIn = (db: Db, city: string): SelectQueryBuilder<Tables, "drivers", { city: string }> =>
  db.selectFrom("drivers").select("city").where(sameCity(city)).where("retiredAt", "is", null);

/** Undefined if the city has no drivers. */
export async function findCitySpelling(db: Db, city: string): Promise<string | undefined> {
  return (await driversIn(db, city).limit(1).executeTakeFirst())?.city;
}

export function countWithoutRates(db: Db, city: string): Promise<number> {
  return countRows(driversIn(db, city).where((eb) => eb("hourlyRatePaise", "=", 0).or("dailyRatePaise", "=", 0)));
}

/** These drivers, and all in these cities. Taking the locks in order of id rules out a deadlock. */
export async function lockDrivers(tx: Db, ids: number[], cities: string[]): Promise<void> {
  await tx
    .selectFrom("drivers")
    .select("id")
    .where((eb) => eb.or([ids.length > 0 ? eb("id", "in", ids) : sql<boolean>`false`, ...cities.map(sameCity)]))
    .orderBy("id")
    .forNoKeyUpdate()
    .execute();
}
