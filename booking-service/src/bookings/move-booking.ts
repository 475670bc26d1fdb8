import { priceTrip } from "@drivesaathi/shared/bill";
import { describeSlot, slotOf } from "@drivesaathi/shared/hire";
import { isLate } from "@drivesaathi/shared/refund-policy";
import type { Booking, Move } from "@drivesaathi/shared/schemas/booking";
import { fieldErrorsOf } from "@drivesaathi/shared/schemas/fields";
import { type SlotRequest, slotRequestSchema } from "@drivesaathi/shared/schemas/hire";
import type { Deps } from "../deps.ts";
import { bookableSlot } from "../holds/bookable-slot.ts";
import { holdTrip } from "../holds/hold-trip.ts";
import { invalidField } from "../refusal.ts";
import { releaseTrip } from "../time-off/hold-time-off.ts";
import type { BookingRow } from "./booking-store.ts";
import { termsOf } from "./booking-terms.ts";
import { type Actor, changeBooking } from "./change-booking.ts";
import { reminderTime } from "./reminder-time.ts";

function timeOf({ bookingType, duration }: BookingRow, move: Move): SlotRequest {
  const parsed = slotRequestSchema.safeParse({ ...move, bookingType, duration: move.duration ?? duration });
  if (parsed.success) return parsed.data;
  throw invalidField("duration", fieldErrorsOf(parsed.error).duration ?? "Choose a duration from the list.");
}

function keepsTime(booking: BookingRow, move: Move): boolean {
  const { startsAt, endsAt } = slotOf(timeOf(booking, move));
  return startsAt === booking.startsAt && endsAt === booking.endsAt;
}

function keepsPlaces(
  booking: BookingRow,
  { pickupLocation = booking.pickupLocation, dropoffLocation = booking.dropoffLocation }: Move,
): boolean {
  return pickupLocation === booking.pickupLocation && dropoffLocation === booking.dropoffLocation;
}

/** The booking keeps its rates. If the new time is refused, the transaction leaves the old one held. */
export function moveBooking(deps: Deps, actor: Actor, id: string, move: Move): Promise<Booking> {
  const places = { pickupLocation: move.pickupLocation, dropoffLocation: move.dropoffLocation };
  return changeBooking(deps, actor, id, {
    action: "move",
    isDone: (booking) => keepsTime(booking, move) && keepsPlaces(booking, move),
    async apply({ tx, booking, driver, letterhead: { firm }, at }) {
      const jobNews = booking.jobNews ?? "moved";
      if (keepsTime(booking, move))
        return { changes: { ...places, jobNews }, event: "moved", note: "New pickup or dropoff", news: "move" };

      const time = timeOf(booking, move);
      // A trip that keeps its start, as when staff extend one under way, needs no notice.
      const keepsStart = slotOf(time).startsAt === booking.startsAt;
      const trip = keepsStart ? slotOf(time) : bookableSlot(time, at, actor.as === "staff" ? 0 : firm.minNoticeMinutes);
      await releaseTrip(tx, id);
      await holdTrip(tx, firm, driver, trip, id, actor.as);
      const price = {
        duration: time.duration,
        totalPaise: priceTrip(booking, termsOf(booking), time, trip).totalPaise,
      };
      const movedLate = isLate(booking.startsAt, at) ? 1 : booking.movedLate;
      const changes = {
        ...places,
        ...trip,
        ...price,
        movedLate,
        jobNews,
        flag: null,
        remindAt: reminderTime(trip.startsAt, at),
      };
      return { changes, event: "moved", note: `Was ${describeSlot(booking)}`, news: "move" };
    },
  });
}
