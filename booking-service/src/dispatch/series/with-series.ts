import { indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../../bookings/booking-store.ts";
import {
  type KnownBooking,
  listOwnSeriesBookings,
  listSeriesBookings,
  requireSeries,
  type SeriesRow,
} from "../../bookings/series-store.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { type Work, workIn } from "../../firm/work.ts";
import { lockDriver, lockDrivers, requireDriver } from "../../fleet/driver-store.ts";
import { type CompanyRow, requireCompany } from "../../people/companies/company-store.ts";
import type { Customer, Guest, Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";

/** One transaction on one locked series. */
export interface SeriesWork extends Work {
  actor: Customer | Guest | Staff;
  series: SeriesRow;
  /** Those that the actor has, as they were when the locks were taken. */
  bookings: [BookingRow, ...BookingRow[]];
  /** The latest day that stands, which a new day is made like. */
  model: BookingRow;
  company: CompanyRow | undefined;
  city: string;
}

export function modelOf([first, ...others]: [BookingRow, ...BookingRow[]], { driverId }: SeriesRow): BookingRow {
  const standing = [first, ...others].filter(({ status, seriesDay }) => status !== "cancelled" && seriesDay);
  return standing.findLast((day) => day.driverId === driverId) ?? standing.at(-1) ?? others.at(-1) ?? first;
}

/** Any of the city's drivers may be needed as a substitute, so all are locked, after the series and its company. */
export function withSeries<Result>(
  deps: Deps,
  actor: SeriesWork["actor"],
  known: KnownBooking & { seriesId: number },
  change: (work: SeriesWork) => Promise<Result>,
): Promise<Result> {
  return deps.db.transaction().execute(async (tx) => {
    const series = await requireSeries(tx, known.seriesId, { lock: true });
    const read = async (): Promise<SeriesWork["bookings"]> => {
      const [first, ...others] = await listOwnSeriesBookings(tx, actor, known);
      if (!first) throw refusal("not_found.series");
      return [first, ...others];
    };
    const seen = modelOf(await read(), series);
    const company = seen.companyId ? await requireCompany(tx, seen.companyId, { lock: true }) : undefined;
    const city = seen.askedCity ?? (await requireDriver(tx, seen.driverId, { evenRetired: true })).city;
    const driverIds = (await listSeriesBookings(tx, series.id)).map(({ driverId }) => driverId);
    await lockDrivers(tx, [...new Set(driverIds)], [city]);
    const bookings = await read();
    return change({
      ...(await workIn(tx, deps)),
      actor,
      series,
      bookings,
      model: modelOf(bookings, series),
      company,
      city,
    });
  });
}

/** The days from a date on that have yet to start. No other is ever touched. */
export function openDaysFrom({ bookings, at }: SeriesWork, from: string): BookingRow[] {
  return bookings.filter(
    ({ status, tripStartedAt, startsAt }) =>
      status === "confirmed" && tripStartedAt === null && startsAt > at && startsAt >= indiaInstant(from),
  );
}

export async function dayWork(work: SeriesWork, booking: BookingRow): Promise<BookingWork> {
  return { ...work, booking, driver: await lockDriver(work.tx, booking.driverId), quiet: true };
}

/** What is on its way back through Razorpay for these days. */
export async function sumRefunding({ tx }: Work, days: BookingRow[]): Promise<number> {
  let paise = 0;
  for (const day of days.filter(({ companyId }) => !companyId)) paise += (await readLedger(tx, day)).refundingPaise;
  return paise;
}

export function refuseUnseenRefund(refundPaise: number, acceptedPaise = Infinity): void {
  if (refundPaise > acceptedPaise)
    throw refusal("amount_changed.refund", { refundPaise }).unlessAccepted({ refundPaise });
}
