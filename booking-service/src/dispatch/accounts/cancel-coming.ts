import { toDateField } from "@drivesaathi/shared/domain/india-time";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { isToCome, listSeriesBookings } from "../../bookings/series-store.ts";
import type { Customer, Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { type Cancellation, cancelBooking } from "../cancel-booking.ts";
import { endSeries } from "../series/end-series.ts";

/** A series that is all theirs is ended as one, so that its driver gets one message. */
export async function cancelComing(
  deps: Deps,
  actor: Customer | Staff,
  coming: BookingRow[],
  asked?: Cancellation,
): Promise<void> {
  const ids = new Set(coming.map(({ id }) => id));
  for (const seriesId of new Set(coming.flatMap((booking) => booking.seriesId ?? []))) {
    const days = await listSeriesBookings(deps.db, seriesId);
    if (days.every((day) => ids.has(day.id) || !isToCome(day, deps.now())))
      await endSeries(deps, actor, seriesId, { from: toDateField(deps.now()), refundPaise: 0 });
  }
  for (const id of ids) await cancelBooking(deps, actor, id, asked);
}
