import type { Job } from "@drivesaathi/shared/api/schemas/job";
import { DRIVER_PHONE_HOURS, shortId } from "@drivesaathi/shared/domain/booking-status";
import { DAY_MS, HOUR_MS, toIso } from "@drivesaathi/shared/domain/india-time";
import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { requireBooking, stepOf, toBooking } from "../../bookings/booking-store.ts";
import type { EarlierDriverRow } from "../../bookings/earlier-driver-store.ts";
import { listEarlierDrivers } from "../../bookings/earlier-driver-store.ts";
import { wasUpiDenied } from "../../bookings/history-store.ts";
import { isToCome, listSeriesBookings, requireSeries, ruleOf } from "../../bookings/series-store.ts";
import { type BookingWork, withBooking } from "../../bookings/with-booking.ts";
import { type JobHolder, SYSTEM } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { bookingIdIn, jobToken } from "../../platform/private-links.ts";
import { type Refusal, refusal } from "../../platform/refusal.ts";
import { versionOf } from "../../platform/version.ts";
import { costsOf, needsDutyHours } from "./trip-record.ts";

const LINK_OUTLASTS_TRIP_MS = DAY_MS;
/** For a trip that is still under way, and may be running very late. */
export const LINK_OUTLASTS_OPEN_TRIP_MS = 3 * DAY_MS;

/** Whether a driver has a page for this booking. There is none until it is confirmed. */
export function hasJob({ payBy, endsAt, tripStartedAt, tripEndedAt }: BookingRow, now: number): boolean {
  const isUnderWay = tripStartedAt !== null && tripEndedAt === null;
  return (
    payBy === null && now < (tripEndedAt ?? endsAt) + (isUnderWay ? LINK_OUTLASTS_OPEN_TRIP_MS : LINK_OUTLASTS_TRIP_MS)
  );
}

/** Returns the link's driver if they have handed the trip over. One who never drove has nothing to report, and no link. */
function checkJobLink(
  { jobVersion }: JobHolder,
  booking: BookingRow,
  earlierDrivers: EarlierDriverRow[],
  now: number,
): EarlierDriverRow | undefined {
  const earlier = earlierDrivers.find((driver) => driver.drivenMs > 0 && driver.jobVersion === jobVersion);
  if (!(earlier || booking.jobVersion === jobVersion) || !hasJob(booking, now)) throw refusal("not_found.booking");
  return earlier;
}

/** Whose link this is. `checkJobLink` says whether it still works. */
export async function requireJobHolder({ db, settings }: Deps, token: string): Promise<JobHolder> {
  const booking = await requireBooking(db, SYSTEM, bookingIdIn(token));
  const holder = [booking, ...(await listEarlierDrivers(db, booking))].find((each) =>
    sameSecret(token, jobToken(settings, { ...each, id: booking.id })),
  );
  if (!holder) throw refusal("not_found.booking");
  return { role: "driver", bookingId: booking.id, driverId: holder.driverId, jobVersion: holder.jobVersion };
}

export function stageOf(booking: BookingRow, now: number, handedOver: boolean): Job["stage"] {
  if (booking.status === "completed") return booking.billClosedAt === null ? "ended" : "closed";
  if (booking.status !== "confirmed") return "cancelled";
  if (handedOver) return "ended";
  if (booking.tripStartedAt !== null) return "driving";
  return now < booking.startsAt - DRIVER_PHONE_HOURS * HOUR_MS ? "waiting" : "ready";
}

/** One transaction on a job, whose link is checked under its lock. */
export function withJob<Result>(
  deps: Deps,
  actor: JobHolder,
  act: (work: BookingWork, stage: Job["stage"], earlier: EarlierDriverRow | undefined) => Promise<Result>,
): Promise<Result> {
  return withBooking(deps, { actor, id: actor.bookingId }, async (work) => {
    const earlier = checkJobLink(actor, work.booking, await listEarlierDrivers(work.tx, work.booking), work.at);
    return act(work, stageOf(work.booking, work.at, earlier !== undefined), earlier);
  });
}

export const notNow = (): Refusal => refusal("not_allowed_now.job_stage");

const DAYS_SHOWN = 31;

/** A weekly series, as far as it is this booking's driver's. */
export async function dutyOf({ db, now }: Deps, { seriesId, driverId }: BookingRow): Promise<Job["series"]> {
  const series = seriesId ? await requireSeries(db, seriesId) : undefined;
  if (series?.kind !== "weekly") return null;
  const own = (await listSeriesBookings(db, series.id)).filter((day) => day.driverId === driverId);
  const days = own.filter((day) => isToCome(day, now())).slice(0, DAYS_SHOWN);
  return { ...ruleOf(series, own, now()), days: days.map(({ startsAt }) => toIso(startsAt)) };
}

export async function showJob(deps: Deps, driver: JobHolder): Promise<Job> {
  const booking = await requireBooking(deps.db, driver, driver.bookingId);
  const ledger = await readLedger(deps.db, booking);
  const earlier = checkJobLink(driver, booking, ledger.earlierDrivers, deps.now());
  const costs = costsOf(booking, ledger, earlier);
  const stage = stageOf(booking, deps.now(), earlier !== undefined);
  const {
    contactName: name,
    contactPhone: phone,
    pickupLocation: pickup,
    dropoffLocation: dropoff,
    specialRequests: requests,
  } = booking;
  return {
    ...booking,
    ...toBooking(booking),
    reference: shortId(booking.id),
    stage,
    ...costs,
    version: versionOf(costs),
    handedOver: earlier !== undefined,
    driverName: (earlier ?? booking).driverName,
    language: (earlier ?? booking).driverLanguage,
    news: earlier ? null : booking.jobNews,
    declined: booking.flag === "declined",
    step: stepOf(booking),
    customer: stage === "cancelled" || earlier ? null : { name, phone, pickup, dropoff, requests },
    series: earlier ? null : await dutyOf(deps, booking),
    onCredit: booking.companyId !== null,
    duePaise: ledger.duePaise - ledger.uncreditedPaise,
    upiDenied: booking.status === "completed" && ledger.payablePaise > 0 && (await wasUpiDenied(deps.db, booking.id)),
    needsDutyHours: !earlier && needsDutyHours(booking),
  };
}
