import type { DriverSearch } from "@drivesaathi/shared/api/schemas/driver";
import type { DriverRecord, RosterQuery } from "@drivesaathi/shared/api/schemas/driver-record";
import type { ListQuery, Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Car } from "@drivesaathi/shared/domain/allotment";
import { daysOf, type Slot } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, toDateField, weekdayOf } from "@drivesaathi/shared/domain/india-time";
import type { Rates } from "@drivesaathi/shared/domain/price";
import type { Tariff } from "@drivesaathi/shared/domain/tariff";
import { ratesOf, tariffsIn } from "@drivesaathi/shared/domain/tariff";
import { ALL_VEHICLE_TYPES } from "@drivesaathi/shared/domain/vehicle-types";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import { tidyNumber } from "@drivesaathi/shared/text/tidy-text";
import { type Expression, expressionBuilder, type SqlBool, sql } from "kysely";
import type { Staff } from "../platform/actor.ts";
import { readPage, SHORT_COUNT } from "../platform/database/paging.ts";
import type { Db, Tables } from "../platform/database/tables.ts";
import { contains, phoneDigitsIn, sameCity } from "../platform/database/text-search.ts";
import { inCitiesOf } from "../platform/staff-cities.ts";
import { type DriverFacts, licenceKeyOf, toDriver, toDriverFacts } from "./driver-row.ts";
import { driverIsFree } from "./time/hold-store.ts";

const LICENCE_WARNING_MS = 30 * DAY_MS;
const eb = expressionBuilder<Tables, "drivers">();
const isCurrent = eb("retiredAt", "is", null);

/** A trip, and the time that booking it would hold. */
export interface Wanted {
  trip: Slot;
  held: Slot;
}

/** The same conditions as `obstacleTo`, and no hold in the way. */
export function canTake({ trip, held }: Wanted): Expression<SqlBool> {
  const weekdays = daysOf(trip).map((day) => weekdayOf(day.startsAt));
  return eb.and([
    eb("available", "=", 1),
    eb("weeklyDayOff", "is", null).or("weeklyDayOff", "not in", weekdays),
    eb("licenceExpiresOn", "is", null).or("licenceExpiresOn", ">=", toDateField(trip.endsAt - 1)),
    driverIsFree(sql.ref("drivers.id"), held),
  ]);
}

/** What is wanted in the cities whose tariffs make it another trip, or null where they do not sell it, and elsewhere. */
export interface WantedByCity {
  cities: [city: string, wanted: Wanted | null][];
  elsewhere: Wanted;
}

function canTakeInOwnCity({ cities, elsewhere }: WantedByCity): Expression<SqlBool> {
  if (cities.length === 0) return canTake(elsewhere);
  const cases = cities.map(
    ([city, wanted]) => sql`when ${sameCity(city)} then ${wanted ? canTake(wanted) : sql`false`}`,
  );
  return sql`case ${sql.join(cases, sql` `)} else ${canTake(elsewhere)} end`;
}

// With its quotes, "Sedan" does not match "Luxury Sedan".
function drives(vehicleType: string): Expression<SqlBool> {
  return eb.or(
    [vehicleType, ALL_VEHICLE_TYPES].map((type) => contains(eb.ref("vehicleTypesJson"), JSON.stringify(type))),
  );
}

function handles(gearbox: string): Expression<SqlBool> {
  return contains(eb.ref("gearboxesJson"), gearbox);
}

/** The same conditions as `canDrive`. */
export function drivesCar({ gearbox, vehicleType }: Partial<Car>): Expression<SqlBool> {
  return eb.and([...(gearbox ? [handles(gearbox)] : []), ...(vehicleType ? [drives(vehicleType)] : [])]);
}

function named(search: string): Expression<SqlBool> {
  return contains(eb.ref("searchText"), foldForSearch(search));
}

/** A driver's rate as `asOffered` gives it, or null for a hire that is not offered. */
export function offeredRate(rate: keyof Rates, tariffs: Tariff[]): Expression<number | null> {
  const cases = [...new Set(tariffs.map(({ city }) => city))].map(
    (city) => sql`when ${sameCity(city)} then ${sql.lit(ratesOf(tariffsIn(tariffs, city))[rate])}`,
  );
  const own = sql.ref(rate);
  return sql`nullif(${cases.length > 0 ? sql`case ${sql.join(cases, sql` `)} else ${own} end` : own}, 0)`;
}

export function listDrivers(
  db: Db,
  filters: DriverSearch,
  tariffs: Tariff[],
  wanted: WantedByCity | undefined,
): Promise<Page<DriverFacts>> {
  const { search, city, vehicleType, gearbox, minRating, maxHourlyRatePaise } = filters;
  let query = db.selectFrom("drivers").selectAll().where(isCurrent).orderBy("available", "desc").orderBy("id");
  if (search) query = query.where(named(search));
  if (city) query = query.where(sameCity(city));
  if (vehicleType || gearbox) query = query.where(drivesCar(filters));
  if (minRating) query = query.where("ratingTenths", ">=", Math.ceil(minRating * 10));
  if (maxHourlyRatePaise !== undefined)
    query = query.where(offeredRate("hourlyRatePaise", tariffs), "<=", maxHourlyRatePaise);
  if (wanted) query = query.where(canTakeInOwnCity(wanted));
  return readPage(query, filters, toDriverFacts, wanted && SHORT_COUNT);
}

/** Free drivers in the same city. Those who drive most of what `original` does come first. */
export function listReplacements(
  db: Db,
  original: DriverRecord,
  wanted: Wanted,
  barredIds: number[],
  { search, ...paging }: ListQuery,
): Promise<Page<DriverRecord>> {
  const skills = [...original.vehicleTypes.map(drives), ...original.gearboxes.map(handles)];
  const likeness = skills.map((skill) => sql`case when ${skill} then 1 else 0 end`);
  const query = db
    .selectFrom("drivers")
    .selectAll()
    .where(
      eb.and([
        isCurrent,
        eb("id", "not in", [original.id, ...barredIds]),
        sameCity(original.city),
        canTake(wanted),
        ...(search ? [named(search)] : []),
      ]),
    )
    .$if(likeness.length > 0, (unordered) => unordered.orderBy(sql.join(likeness, sql` + `), "desc"))
    .orderBy(sql`coalesce(rating_tenths, 0)`, "desc")
    .orderBy("id");
  return readPage(query, paging, toDriver);
}

export function listRoster(
  db: Db,
  staff: Staff,
  { search, city, show, ...paging }: RosterQuery,
  now: number,
): Promise<Page<DriverRecord>> {
  let query = db
    .selectFrom("drivers")
    .selectAll()
    .where(inCitiesOf(staff, "id"))
    .where("retiredAt", show === "retired" ? "is not" : "is", null);
  if (show === "licence")
    query = query.where("licenceExpiresOn", "<=", toDateField(now + LICENCE_WARNING_MS)).orderBy("licenceExpiresOn");
  if (city) query = query.where(sameCity(city));
  if (search) {
    // A licence's number is stored in the digits in which it was typed.
    const [key, latinKey] = [licenceKeyOf(search) || search, licenceKeyOf(tidyNumber(search)) || search];
    query = query.where(
      eb.or([
        named(search),
        contains(sql.ref("licenceKey"), key),
        contains(sql.ref("licenceKey"), latinKey),
        contains(sql.ref("phone"), phoneDigitsIn(search) || latinKey.replace(/^0(?=\d)/, "")),
      ]),
    );
  }
  return readPage(query.orderBy("name").orderBy("id"), paging, toDriver);
}
