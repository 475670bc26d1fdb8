import type { BookingFilters, DeskBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import type { Alert, Progress } from "@drivesaathi/shared/domain/booking-status";
import { LATE_AFTER_MINUTES, OPEN_STATUSES } from "@drivesaathi/shared/domain/booking-status";
import { HIRE_TERMS, type Slot } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, indiaInstant, MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import type { Expression, SqlBool } from "kysely";
import { type SelectQueryBuilder, sql } from "kysely";
import type { Staff } from "../platform/actor.ts";
import type { Counting } from "../platform/database/paging.ts";
import { inBatches, LONG_LIST, readPage } from "../platform/database/paging.ts";
import type { Db, Tables } from "../platform/database/tables.ts";
import { sameCity } from "../platform/database/text-search.ts";
import { inCitiesOf } from "../platform/staff-cities.ts";
import { readTally } from "../platform/tally-store.ts";
import {
  type BookingQuery,
  type BookingRow,
  selectBookings,
  selectBookingsOf,
  stepOf,
  toBooking,
} from "./booking-store.ts";
import { selectMatches } from "./search-store.ts";

/** Worded as `bookings_open` is. Without a lower bound, SQLite's sampled statistics would choose the index of statuses. */
export function isOpenPastItsEnd(now: number): Expression<SqlBool> {
  return sql<SqlBool>`status in (${sql.join(OPEN_STATUSES.map(sql.lit))}) and ends_at between 0 and ${now}`;
}

const LONGEST_TRIP_MS = HIRE_TERMS.daily.maxDuration * HIRE_TERMS.daily.unitMs;

const LATE_MS = LATE_AFTER_MINUTES * MINUTE_MS;

/** One that nobody started before its end, or on its first day, is no longer late. */
function progressOf({ status, startsAt, endsAt, tripStartedAt }: BookingRow, now: number): Progress | null {
  if (status !== "confirmed") return null;
  if (tripStartedAt !== null) return endsAt <= now - LATE_MS ? "late_end" : "running";
  return startsAt <= now - LATE_MS && now < Math.min(endsAt, startsAt + DAY_MS) ? "late_start" : null;
}

/** For a query on bookings. As a range, so that SQLite prefers `bookings_started` to the index of statuses. */
export const IS_ON_THE_ROAD = sql<SqlBool>`status = 'confirmed' and trip_started_at > 0`;

/** The same rule as `progressOf`. The `||` keeps the second half off the index of statuses, which has every coming trip. */
function isLate(now: number): Expression<SqlBool> {
  return sql<SqlBool>`seq in (
    select seq from bookings where ${IS_ON_THE_ROAD} and ends_at <= ${now - LATE_MS} union all
    select seq from bookings where starts_at > ${now - DAY_MS} and starts_at <= ${now - LATE_MS}
      and ends_at > ${now} and status || '' = 'confirmed' and trip_started_at is null
  )`;
}

export function alertOf(booking: BookingRow, now: number): Alert | null {
  const { status, startsAt, endsAt, jobNews, answerBy } = booking;
  if (status !== "confirmed" || (booking.reachedAt ?? booking.tripStartedAt) !== null) return null;
  if (now < startsAt) return jobNews && !booking.flag && answerBy !== null && answerBy <= now ? "unanswered" : null;
  return now < Math.min(endsAt, startsAt + DAY_MS) ? "not_reached" : null;
}

/** The same rule as `alertOf`. */
function hasAlert(now: number): Expression<SqlBool> {
  return sql<SqlBool>`seq in (
    select seq from bookings where answer_by <= ${now} and starts_at + 0 > ${now} and job_news || '' <> ''
      and flag is null union all
    select seq from bookings where starts_at > ${now - DAY_MS} and starts_at <= ${now} and ends_at > ${now}
      and status || '' = 'confirmed' and trip_started_at is null and reached_at is null
  )`;
}

export function toDeskBooking(row: BookingRow, now: number): DeskBooking {
  const isOverdue = OPEN_STATUSES.includes(row.status) && row.endsAt <= now;
  return {
    ...toBooking(row),
    attention: isOverdue ? "not_closed" : row.flag,
    jobNews: row.jobNews,
    progress: progressOf(row, now),
    step: stepOf(row),
    alert: alertOf(row, now),
    upiClaimPaise: row.upiClaimPaise,
  };
}

/** As a union, so that each half uses its partial index. */
function needsAttention(now: number): Expression<SqlBool> {
  return sql<SqlBool>`seq in (
    select seq from bookings where flag is not null union all
    select seq from bookings where ${isOpenPastItsEnd(now)}
  )`;
}

/** An account's own, and those that staff took for its email and it has yet to claim. */
function selectCustomersBookings(db: Db, accountId: string): SelectQueryBuilder<Tables, "bookings", { seq: number }> {
  const bookings = db.selectFrom("bookings").select("seq");
  const email = db.selectFrom("accounts").select("email").where("id", "=", accountId);
  return bookings
    .where("accountId", "=", accountId)
    .unionAll(bookings.where("accountId", "is", null).where("contactEmail", "=", email));
}

function filtered(
  db: Db,
  staff: Staff,
  { search, status, bookingType, city, driverId, customerId, customerRecordId, companyId, from, to }: BookingFilters,
  now: number,
): BookingQuery {
  let query = selectBookingsOf(db, staff);
  if (search) query = query.where("seq", "in", selectMatches(db, search));
  if (status === "attention") query = query.where(needsAttention(now));
  else if (status === "unseen") query = query.where("jobNews", "is not", null);
  else if (status === "late") query = query.where(isLate(now));
  else if (status === "running") query = query.where(IS_ON_THE_ROAD);
  else if (status === "alerts") query = query.where(hasAlert(now));
  else if (status === "upi")
    query = query.where(sql<SqlBool>`seq in (select seq from bookings where upi_claim_paise > 0)`);
  // SQLite's sampled statistics cannot tell that most bookings are completed, so the `||` keeps it on their starts.
  else if (status && from && !OPEN_STATUSES.includes(status)) query = query.where(sql`status || ''`, "=", status);
  else if (status) query = query.where("status", "=", status);
  if (bookingType) query = query.where("bookingType", "=", bookingType);
  if (city) {
    const drivers = db.selectFrom("drivers").select("id").where(sameCity(city));
    // From a date, the sum keeps the database from reading all that the city's drivers have ever done.
    query = query.where(from ? sql`driver_id + 0` : sql`driver_id`, "in", drivers);
  }
  if (driverId) query = query.where("driverId", "=", driverId);
  if (companyId) query = query.where("companyId", "=", companyId);
  if (customerId) query = query.where("seq", "in", selectCustomersBookings(db, customerId));
  if (customerRecordId)
    query = query.where(
      "contactPhone",
      "=",
      db.selectFrom("customers").select("phone").where("id", "=", customerRecordId),
    );
  if (from) query = query.where("startsAt", ">=", indiaInstant(from));
  if (to) query = query.where("startsAt", "<", indiaInstant(to) + DAY_MS);
  return query;
}

/** Pages through the matches alone, so that a common name fetches no more bookings than a rare one. */
async function searchBookings(db: Db, search: string, paging: Paging, now: number): Promise<Page<DeskBooking>> {
  const found = await readPage(selectMatches(db, search).orderBy("seq", "desc"), paging, ({ seq }) => seq, LONG_LIST);
  const rows =
    found.total === 0 ? [] : await selectBookings(db).where("seq", "in", found.items).orderBy("seq", "desc").execute();
  return { ...found, items: rows.map((row) => toDeskBooking(row, now)) };
}

/** Newest first; but what needs attention, and a range of dates, are worked through in the order of the trips. */
export async function listDeskBookings(
  db: Db,
  staff: Staff,
  filters: BookingFilters,
  now: number,
  counting = LONG_LIST,
): Promise<Page<DeskBooking>> {
  const { page, pageSize, search, ...conditions } = filters;
  const isFiltered = staff.account.cities !== null || Object.values(conditions).some(Boolean);
  if (search && !isFiltered) return searchBookings(db, search, filters, now);

  // Open bills can wait, and must not push a trip that has lost its driver off the page.
  const query = filtered(db, staff, filters, now).$if(filters.status === "attention", (flagged) =>
    flagged.orderBy(sql`coalesce(flag, '') = 'not_billed'`),
  );
  const byTrip =
    ["attention", "unseen", "late", "running", "alerts", "upi"].includes(filters.status ?? "") ||
    filters.from ||
    filters.to;
  const ordered = (byTrip ? query.orderBy("startsAt") : query).orderBy("seq", "desc");
  return readPage(
    ordered,
    filters,
    (row) => toDeskBooking(row, now),
    isFiltered ? counting : { total: await readTally(db, "bookings") },
  );
}

export function streamBookings(
  db: Db,
  staff: Staff,
  filters: BookingFilters,
  now: number,
): AsyncGenerator<BookingRow[]> {
  const query = filtered(db, staff, filters, now).orderBy("seq", "desc");
  return inBatches((last) => (last ? query.where("seq", "<", last.seq) : query));
}

function tripsDuring(db: Db, period: Slot): BookingQuery {
  return selectBookings(db)
    .where("status", "not in", ["cancelled", "no_show"])
    .where("startsAt", ">", period.startsAt - LONGEST_TRIP_MS)
    .where("startsAt", "<", period.endsAt)
    .where("endsAt", ">", period.startsAt)
    .orderBy("startsAt");
}

export function listTripsDuring(
  db: Db,
  staff: Staff,
  period: Slot,
  paging: Paging,
  now: number,
  counting: Counting,
): Promise<Page<DeskBooking>> {
  return readPage(
    tripsDuring(db, period).where(inCitiesOf(staff, "driverId")),
    paging,
    (row) => toDeskBooking(row, now),
    counting,
  );
}

export function listDriversTrips(db: Db, driverIds: number[], period: Slot): Promise<BookingRow[]> {
  return tripsDuring(db, period)
    .where("driverId", "in", driverIds)
    .where("endsAt", "<", period.endsAt + LONGEST_TRIP_MS)
    .execute();
}
