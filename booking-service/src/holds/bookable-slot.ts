import { type Slot, slotOf } from "@drivesaathi/shared/hire";
import { DAY_MS, indiaInstant, toDateField } from "@drivesaathi/shared/india-time";
import { MAX_DAYS_AHEAD } from "@drivesaathi/shared/limits";
import type { SlotRequest } from "@drivesaathi/shared/schemas/hire";
import { invalidField } from "../refusal.ts";

/** The first instant that is too far ahead to start a booking. */
export function bookingHorizon(now: number): number {
  return indiaInstant(toDateField(now)) + (MAX_DAYS_AHEAD + 1) * DAY_MS;
}

export function bookableSlot(request: SlotRequest, now: number): Slot {
  const slot = slotOf(request);
  if (request.date < toDateField(now)) throw invalidField("date", "Date cannot be earlier than today.");
  if (slot.startsAt < now) throw invalidField("startTime", "That start time has already passed in India.");
  if (slot.startsAt >= bookingHorizon(now))
    throw invalidField("date", `You can book up to ${MAX_DAYS_AHEAD} days ahead.`);
  return slot;
}
