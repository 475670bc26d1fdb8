import type { Dashboard } from "@drivesaathi/shared/api/schemas/dashboard";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { ScheduleQuery } from "@drivesaathi/shared/api/schemas/schedule";
import type { Expression, SqlBool } from "kysely";
import { sql } from "kysely";
import { IS_ON_THE_ROAD } from "../bookings/desk-store.ts";
import { toDriver } from "../fleet/driver-row.ts";
import type { Wanted } from "../fleet/search-store.ts";
import { canTake } from "../fleet/search-store.ts";
import type { Staff } from "../platform/actor.ts";
import { countUpTo, LONG_LIST, readPage, SHORT_COUNT } from "../platform/database/paging.ts";
import type { Db } from "../platform/database/tables.ts";
import { matchesSearch, sameCity } from "../platform/database/text-search.ts";
import { inCitiesOf } from "../platform/staff-cities.ts";

/** A driver whose trip has run over holds no time, but is not free. */
function isFree(wanted: Wanted): Expression<SqlBool> {
  return sql`retired_at is null and ${canTake(wanted)} and id not in (select driver_id from bookings where ${IS_ON_THE_ROAD})`;
}

export async function countFreeDrivers(db: Db, staff: Staff, wanted: Wanted): Promise<Dashboard["freeDrivers"]> {
  const query = db.selectFrom("drivers").where(inCitiesOf(staff, "id")).where(isFree(wanted));
  return countUpTo(query, SHORT_COUNT.countAhead);
}

/** By city. A retired driver keeps a row for as long as they have bookings to hand over. */
export function listScheduledDrivers(
  db: Db,
  staff: Staff,
  { city, search, show, ...paging }: ScheduleQuery,
  tripNow: Wanted,
): Promise<Page<DriverRecord>> {
  const withFlagged = db.selectFrom("bookings").select("driverId").where("flag", "is not", null);
  let query = db
    .selectFrom("drivers")
    .selectAll()
    .where(inCitiesOf(staff, "id"))
    .where((eb) => eb("retiredAt", "is", null).or("id", "in", withFlagged));
  if (show === "free") query = query.where(isFree(tripNow));
  if (city) query = query.where(sameCity(city));
  if (search) query = query.where(matchesSearch(search));
  return readPage(query.orderBy(sql`lower(city)`).orderBy("name").orderBy("id"), paging, toDriver, LONG_LIST);
}
