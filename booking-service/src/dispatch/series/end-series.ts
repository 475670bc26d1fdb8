import type { SeriesEnd } from "@drivesaathi/shared/api/schemas/series";
import { DAY_MS, indiaInstant, toDateField } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type BookingRow, requireBooking, updateBooking } from "../../bookings/booking-store.ts";
import { revisionOf, updateSeries } from "../../bookings/series-store.ts";
import type { Customer, Guest, Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { refuseIfStale } from "../../platform/version.ts";
import { cancel } from "../cancel-booking.ts";
import { tellOfSeries } from "./tell-of-series.ts";
import { dayWork, openDaysFrom, refuseUnseenRefund, type SeriesWork, sumRefunding, withSeries } from "./with-series.ts";

/** It is no longer a day of the series, so a later change can book that date afresh. */
export async function dropDay(work: SeriesWork, booking: BookingRow): Promise<void> {
  const { kind } = work.series;
  const { keptPaise } = await cancel(await dayWork(work, booking), {
    ownReason: phrase("cancellation.day_dropped", { kind }),
  });
  // Nobody has been shown this charge.
  if (keptPaise > 0) throw refusal("not_allowed_now.day_charged", { startsOn: booking.startsAt });
  if (kind === "weekly") await updateBooking(work.tx, booking.id, { seriesDay: null });
}

async function end(work: SeriesWork, { from, refundPaise, openedVersion }: SeriesEnd): Promise<void> {
  const { tx, actor, series, bookings } = work;
  const days = openDaysFrom(work, from);
  const [first] = days;
  if (!first && (series.until < from || !bookings.some(({ status }) => status === "confirmed"))) return;
  if (!first) throw refusal("not_allowed_now.nothing_to_end").marking("from");
  refuseIfStale(openedVersion, revisionOf(series));

  const refundingPaise = await sumRefunding(work, days);
  for (const day of days) await dropDay(work, day);
  refuseUnseenRefund((await sumRefunding(work, days)) - refundingPaise, refundPaise);
  const kept = bookings.findLast((day) => day.status !== "cancelled" && !days.includes(day));
  const dayBefore = toDateField(Math.max(indiaInstant(from) - DAY_MS, kept?.startsAt ?? 0));
  const until = series.kind === "weekly" && dayBefore < series.until ? dayBefore : series.until;
  await tellOfSeries(
    work,
    actor,
    "ended",
    await updateSeries(tx, series.id, { until, revision: series.revision + 1 }),
    bookings,
  );
}

export function endSeries(deps: Deps, actor: Customer | Staff, seriesId: number, asked: SeriesEnd): Promise<void> {
  return withSeries(deps, actor, { seriesId }, (work) => end(work, asked));
}

export async function endSeriesOf(
  deps: Deps,
  actor: Customer | Guest,
  bookingId: string,
  asked: SeriesEnd,
): Promise<void> {
  const { seriesId, ...known } = await requireBooking(deps.db, actor, bookingId);
  if (!seriesId) throw refusal("not_found.series");
  await withSeries(deps, actor, { ...known, seriesId }, (work) => end(work, asked));
}
