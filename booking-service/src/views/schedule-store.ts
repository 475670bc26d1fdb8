import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { ScheduleQuery } from "@drivesaathi/shared/api/schemas/schedule";
import { sql } from "kysely";
import { toDriver } from "../fleet/driver-row.ts";
import type { Staff } from "../platform/actor.ts";
import { LONG_LIST, readPage } from "../platform/database/paging.ts";
import type { Db } from "../platform/database/tables.ts";
import { matchesSearch, sameCity } from "../platform/database/text-search.ts";
import { inCitiesOf } from "../platform/staff-cities.ts";

/** By city. A retired driver keeps a row for as long as they have bookings to hand over. */
export function listScheduledDrivers(
  db: Db,
  staff: Staff,
  { city, search, ...paging }: ScheduleQuery,
): Promise<Page<DriverRecord>> {
  const withFlagged = db.selectFrom("bookings").select("driverId").where("flag", "is not", null);
  let query = db
    .selectFrom("drivers")
    .selectAll()
    .where(inCitiesOf(staff, "id"))
    .where((eb) => eb("retiredAt", "is", null).or("id", "in", withFlagged));
  if (city) query = query.where(sameCity(city));
  if (search) query = query.where(matchesSearch(search));
  return readPage(query.orderBy(sql`lower(city)`).orderBy("name").orderBy("id"), paging, toDriver, LONG_LIST);
}
