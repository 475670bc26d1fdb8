import type { Slot } from "@drivesaathi/shared/hire";
import type { Driver, DriverSearch } from "@drivesaathi/shared/schemas/driver";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import { ALL_VEHICLE_TYPES } from "@drivesaathi/shared/vehicle-types";
import { type Selectable, sql } from "kysely";
import { readPage } from "../database/paging.ts";
import type { Db, DriversTable } from "../database/tables.ts";
import { contains, foldForSearch } from "../database/text-search.ts";
import { driverIsFree } from "../holds/hold-store.ts";
import { Refusal } from "../refusal.ts";

function toDriver(row: Selectable<DriversTable>): Driver {
  const { ratingTenths, languagesJson, vehicleTypesJson, available, sample, searchText: _, ...plain } = row;
  return {
    ...plain,
    rating: ratingTenths === null ? null : ratingTenths / 10,
    languages: JSON.parse(languagesJson),
    vehicleTypes: JSON.parse(vehicleTypesJson),
    available: available === 1,
    sample: sample === 1,
  };
}

export async function insertDriver(db: Db, driver: Omit<Driver, "id">): Promise<void> {
  const { rating, languages, vehicleTypes, available, sample, ...plain } = driver;
  await db
    .insertInto("drivers")
    .values({
      ...plain,
      ratingTenths: rating === null ? null : Math.round(rating * 10),
      languagesJson: JSON.stringify(languages),
      vehicleTypesJson: JSON.stringify(vehicleTypes),
      available: available ? 1 : 0,
      sample: sample ? 1 : 0,
      searchText: foldForSearch(driver.name, ...languages),
    })
    .execute();
}

/** With `lock`, other transactions that lock this driver wait until this one ends. */
export async function requireDriver(db: Db, id: number, { lock = false } = {}): Promise<Driver> {
  const row = await db
    .selectFrom("drivers")
    .selectAll()
    .where("id", "=", id)
    .$if(lock, (query) => query.forNoKeyUpdate())
    .executeTakeFirst();
  if (!row) throw new Refusal("not_found", "The driver you're looking for doesn't exist or has been removed.");
  return toDriver(row);
}

export function listDrivers(db: Db, filters: DriverSearch, freeDuring: Slot | undefined): Promise<Page<Driver>> {
  const { search, city, vehicleType, minRating, maxHourlyRatePaise } = filters;
  let query = db.selectFrom("drivers").selectAll().orderBy("available", "desc").orderBy("id");
  if (search) query = query.where((eb) => contains(eb.ref("searchText"), foldForSearch(search)));
  if (city) query = query.where(sql`lower(city)`, "=", sql`lower(${city})`);
  if (vehicleType) {
    // With its quotes, "Sedan" does not match "Luxury Sedan".
    const listed = [vehicleType, ALL_VEHICLE_TYPES].map((type) => JSON.stringify(type));
    query = query.where((eb) => eb.or(listed.map((type) => contains(eb.ref("vehicleTypesJson"), type))));
  }
  if (minRating) query = query.where("ratingTenths", ">=", Math.ceil(minRating * 10));
  if (maxHourlyRatePaise !== undefined) query = query.where("hourlyRatePaise", "<=", maxHourlyRatePaise);
  if (freeDuring) query = query.where("available", "=", 1).where(driverIsFree(sql.ref("drivers.id"), freeDuring));
  return readPage(query, filters, toDriver);
}
