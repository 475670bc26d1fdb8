import type { SlotRequest } from "@drivesaathi/shared/api/schemas/hire";
import { describeMinutes, type Slot, slotOf } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, MINUTE_MS, startOfDay, toDateField } from "@drivesaathi/shared/domain/india-time";
import { MAX_DAYS_AHEAD } from "@drivesaathi/shared/domain/limits";
import { invalidField } from "../../platform/refusal.ts";

/** The first instant that is too far ahead to start a booking. */
export function bookingHorizon(now: number): number {
  return startOfDay(now) + (MAX_DAYS_AHEAD + 1) * DAY_MS;
}

export function bookableSlot(request: SlotRequest, now: number, noticeMinutes = 0): Slot {
  const slot = slotOf(request);
  if (request.date < toDateField(now)) throw invalidField("date", "Date cannot be earlier than today.");
  if (slot.startsAt < now) throw invalidField("startTime", "That start time has already passed in India.");
  if (slot.startsAt < now + noticeMinutes * MINUTE_MS) {
    throw invalidField(
      "startTime",
      `We need ${describeMinutes(noticeMinutes)} of notice. For anything sooner, please call us.`,
    );
  }
  if (slot.startsAt >= bookingHorizon(now))
    throw invalidField("date", `You can book up to ${MAX_DAYS_AHEAD} days ahead.`);
  return slot;
}
