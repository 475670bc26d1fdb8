import type { Slot } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, toMonthField } from "@drivesaathi/shared/domain/india-time";
import { type SelectQueryBuilder, sql } from "kysely";
import { type BookingQuery, type BookingRow, selectBookings } from "../../bookings/booking-store.ts";
import { lockDrivers } from "../../fleet/driver-store.ts";
import { countRows } from "../../platform/database/paging.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";

/** A series may run for a year, but is paid for month by month. */
const SERIES_COUNTS_AHEAD_MS = 31 * DAY_MS;

/** As the index of these trips has it. */
const UNINVOICED = sql<boolean>`company_id is not null and invoice_id is null and status <> 'cancelled' and status <> 'no_show'`;

function uninvoiced(db: Db, companyId: number | undefined): SelectQueryBuilder<Tables, "bookings", object> {
  const query = db.selectFrom("bookings").where(UNINVOICED);
  return companyId ? query.where("companyId", "=", companyId) : query;
}

export function selectToInvoice(db: Db, companyId: number, { startsAt, endsAt }: Slot): BookingQuery {
  return selectBookings(db)
    .where(UNINVOICED)
    .where("companyId", "=", companyId)
    .where("billClosedAt", "is not", null)
    .where("startsAt", ">=", startsAt)
    .where("startsAt", "<", endsAt)
    .orderBy("startsAt")
    .orderBy("seq");
}

export function selectInvoiced(db: Db, invoiceId: number): BookingQuery {
  return selectBookings(db).where("invoiceId", "=", invoiceId).orderBy("startsAt");
}

/** These trips, under their drivers' locks. */
export async function lockTrips(tx: Db, trips: BookingQuery): Promise<BookingRow[]> {
  const driverIds = [...new Set((await trips.execute()).map(({ driverId }) => driverId))];
  await lockDrivers(tx, driverIds, []);
  const locked = await trips.execute();
  if (locked.some(({ driverId }) => !driverIds.includes(driverId))) throw refusal("not_allowed_now.just_changed");
  return locked;
}

interface MonthOfCompany {
  id: number;
  trips: number;
  totalPaise: number;
  openTrips: number;
}

/** For each company that has trips in this month on no invoice. */
export function summariseUninvoiced(db: Db, { startsAt, endsAt }: Slot, companyId?: number): Promise<MonthOfCompany[]> {
  return uninvoiced(db, companyId)
    .select([
      sql<number>`company_id`.as("id"),
      sql<number>`count(bill_closed_at)`.as("trips"),
      sql<number>`sum(case when bill_closed_at is null then 0 else total_paise end)`.as("totalPaise"),
      sql<number>`count(*) - count(bill_closed_at)`.as("openTrips"),
    ])
    .where(sql<boolean>`starts_at + 0 >= ${startsAt} and starts_at + 0 < ${endsAt}`)
    .groupBy("companyId")
    .execute();
}

const IS_BILLABLE = sql<boolean>`bill_closed_at is not null and total_paise > 0`;

export async function listMonthsToInvoice(db: Db, companyId?: number): Promise<string[]> {
  const day = sql<number>`starts_at - (starts_at + 19800000) % 86400000`;
  const days = await uninvoiced(db, companyId).where(IS_BILLABLE).select(day.as("day")).distinct().execute();
  return [...new Set(days.map((row) => toMonthField(row.day)))].sort();
}

export function countCompaniesToInvoice(db: Db, { startsAt, endsAt }: Slot): Promise<number> {
  // As a value, and not `exists`, so that PostgreSQL too stops at each company's first such trip.
  const trip = uninvoiced(db, undefined)
    .select("seq")
    .where(IS_BILLABLE)
    .where(sql<boolean>`company_id = companies.id and starts_at >= ${startsAt} and starts_at < ${endsAt}`)
    .limit(1);
  return countRows(db.selectFrom("companies").where(trip, "is not", null));
}

/** What a company has had or has booked, and is yet to be invoiced for. */
export async function sumUninvoiced(db: Db, companyId: number, now: number): Promise<number> {
  const { paise } = await uninvoiced(db, companyId)
    .select(sql<number>`coalesce(sum(total_paise), 0)`.as("paise"))
    .where((eb) => eb("seriesId", "is", null).or("startsAt", "<", now + SERIES_COUNTS_AHEAD_MS))
    .executeTakeFirstOrThrow();
  return paise;
}
