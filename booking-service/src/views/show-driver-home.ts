import type { DriverHome, ListedJob } from "@drivesaathi/shared/api/schemas/driver-page";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { DAY_MS, startOfDay, toIso } from "@drivesaathi/shared/domain/india-time";
import { readStatement } from "../billing/finance/statement-store.ts";
import { type BookingRow, listDriversBookings, stepOf } from "../bookings/booking-store.ts";
import { isToCome } from "../bookings/series-store.ts";
import { dutyOf, hasJob, LINK_OUTLASTS_OPEN_TRIP_MS, stageOf } from "../dispatch/trips/job-link.ts";
import { requireDriver } from "../fleet/driver-store.ts";
import { listOwnLeaveRequests } from "../fleet/time/leave-request-store.ts";
import { listComingTimeOff } from "../fleet/time/time-off-store.ts";
import { readConsent } from "../messages/texts/consent-store.ts";
import type { PageHolder } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { jobToken } from "../platform/private-links.ts";
import { canText } from "../platform/settings.ts";

const WEEK_MS = 7 * DAY_MS;

/** An event's job and a day that was cancelled alone are news of their own. */
function isSeriesNews({ seriesId, seriesDay, status, answerBy }: BookingRow): boolean {
  return seriesId !== null && (status === "confirmed" ? answerBy === null : seriesDay === null);
}

function isListed(booking: BookingRow, now: number): boolean {
  const { status, jobNews, startsAt, tripEndedAt, endsAt, billClosedAt } = booking;
  if (!hasJob(booking, now)) return false;
  if (status === "completed") return billClosedAt === null || (tripEndedAt ?? endsAt) >= startOfDay(now);
  // News of a whole series is shown once, with the series.
  return (
    (jobNews !== null && !isSeriesNews(booking)) || (status === "confirmed" && startsAt < startOfDay(now) + WEEK_MS)
  );
}

export async function showDriverHome(deps: Deps, { driverId }: PageHolder): Promise<DriverHome> {
  const { db, now, settings } = deps;
  const at = now();
  const driver = await requireDriver(db, driverId);
  const bookings = await listDriversBookings(db, driverId, at - LINK_OUTLASTS_OPEN_TRIP_MS);
  const toListed = (booking: BookingRow): ListedJob => ({
    token: jobToken(settings, booking),
    reference: shortId(booking.id),
    stage: stageOf(booking, at, false),
    step: stepOf(booking),
    news: booking.jobNews,
    declined: booking.flag === "declined",
    startsAt: toIso(booking.startsAt),
    endsAt: toIso(booking.endsAt),
    pickup: stepOf(booking) && booking.pickupLocation,
    seriesId: booking.seriesId,
  });
  const series: DriverHome["series"] = [];
  for (const id of new Set(bookings.flatMap(({ seriesId }) => seriesId ?? []))) {
    const days = bookings.filter((booking) => booking.seriesId === id && hasJob(booking, at));
    const next = days.find((day) => day.jobNews && isSeriesNews(day)) ?? days.find((day) => isToCome(day, at));
    const duty = next && (await dutyOf(deps, next));
    if (duty) series.push({ ...toListed(next), series: duty });
  }
  return {
    name: driver.name,
    language: driver.language,
    now: toIso(at),
    jobs: bookings.filter((booking) => isListed(booking, at)).map(toListed),
    series,
    money: await readStatement(db, driverId, { page: 1, pageSize: 1 }),
    timeOff: (await listComingTimeOff(db, driverId, at, { page: 1, pageSize: 20 })).items,
    leaveRequests: await listOwnLeaveRequests(db, driverId, at),
    consent: canText(settings) && driver.phone ? await readConsent(db, driver.phone) : null,
  };
}
