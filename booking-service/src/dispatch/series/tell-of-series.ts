import { isDeepStrictEqual } from "node:util";
import { indiaInstant, startOfDay } from "@drivesaathi/shared/domain/india-time";
import { type BookingRow, planOf } from "../../bookings/booking-store.ts";
import { termsOf } from "../../bookings/booking-terms.ts";
import {
  isToCome,
  type LatestNews,
  listSeriesBookings,
  ruleOf,
  type SeriesRow,
  skippedDatesOf,
  updateSeries,
} from "../../bookings/series-store.ts";
import type { Work } from "../../firm/work.ts";
import type { DutyNews, SeriesNews } from "../../messages/booking-facts.ts";
import { notify } from "../../messages/notify.ts";
import { type Actor, isStaff } from "../../platform/actor.ts";

/** What a change means for one driver, if anything. */
function dutyNews(driverId: number, before: BookingRow[], after: BookingRow[], now: number): DutyNews | undefined {
  const own = (days: BookingRow[]): BookingRow[] =>
    days.filter((day) => day.driverId === driverId && isToCome(day, now));
  const [had, has] = [own(before), own(after)];
  const isIn = (days: BookingRow[], day: BookingRow): boolean =>
    days.some((each) => each.id === day.id && isDeepStrictEqual(planOf(each), planOf(day)));
  const [lost, gained] = [had.filter((day) => !isIn(has, day)), has.filter((day) => !isIn(had, day))];
  const [first] = [...gained, ...lost].sort((one, other) => one.startsAt - other.startsAt);
  if (!first) return undefined;
  const fromAt = first.startsAt;
  if (had.length === 0) return { kind: "new", booking: first, fromAt, count: gained.length };
  const next = gained[0] ?? has.find(({ startsAt }) => startsAt >= fromAt);
  return next
    ? { kind: "changed", booking: next, fromAt, count: 0 }
    : { kind: "cancelled", booking: first, fromAt, count: lost.length };
}

/** A series as its customer is told of it. */
export function seriesNews(
  kind: SeriesNews["kind"],
  series: SeriesRow,
  bookings: BookingRow[],
  from: BookingRow,
  now: number,
): SeriesNews {
  const days = bookings.filter((day) => isToCome(day, now) && day.startsAt >= from.startsAt);
  const booking = days.find(({ driverId }) => driverId === series.driverId) ?? days[0] ?? from;
  const skippedDates = skippedDatesOf(series).filter(
    (date) => indiaInstant(date) >= startOfDay(now) && date <= series.until,
  );
  return {
    kind,
    rule: ruleOf(series, bookings, now),
    booking,
    fromAt: from.startsAt,
    days,
    skippedDates,
    monthlyPaise: termsOf(booking).monthlyPaise,
  };
}

/** One message for the customer, and one for each driver whose days differ from `before`. */
export async function tellOfSeries(
  work: Work,
  actor: Actor,
  kind: SeriesNews["kind"],
  series: SeriesRow,
  before: BookingRow[],
): Promise<void> {
  const after = await listSeriesBookings(work.tx, series.id);
  const earlier = new Map(before.map((booking) => [booking.id, booking]));
  const changed = after.filter(
    ({ id, revision, updatedAt }) => updatedAt === work.at && earlier.get(id)?.revision !== revision,
  );
  const [first] = changed;
  if (!first) return;
  await notify(work, "seriesChanged", { ...seriesNews(kind, series, after, first, work.at), byStaff: isStaff(actor) });

  const releases: LatestNews["releases"] = [];
  if (series.kind === "event") {
    for (const booking of changed) await notify(work, "bookingChanged", { booking, before: earlier.get(booking.id) });
  } else {
    const known = after.filter((booking) => earlier.has(booking.id) || changed.includes(booking));
    for (const driverId of new Set([...before, ...changed].map((booking) => booking.driverId))) {
      const news = dutyNews(driverId, before, known, work.at);
      if (!news) continue;
      await notify(work, "dutyChanged", news);
      const lostDays = changed.some((day) => earlier.get(day.id)?.driverId === driverId && day.driverId !== driverId);
      const { booking, fromAt, count } = news;
      if (lostDays && news.kind !== "new")
        releases.push({ driverId, kind: news.kind, bookingId: booking.id, fromAt, count });
    }
  }
  const latest: LatestNews = { kind, fromId: first.id, releases };
  await updateSeries(work.tx, series.id, { newsJson: JSON.stringify(latest) });
}
