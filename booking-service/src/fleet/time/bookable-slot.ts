import type { SlotRequest } from "@drivesaathi/shared/api/schemas/hire";
import { minutesPhrase, type Slot, slotOf } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, MINUTE_MS, startOfDay, toDateField } from "@drivesaathi/shared/domain/india-time";
import { MAX_DAYS_AHEAD } from "@drivesaathi/shared/domain/limits";
import { invalidField } from "../../platform/refusal.ts";

/** The first instant that is too far ahead to start a booking. */
export function bookingHorizon(now: number): number {
  return startOfDay(now) + (MAX_DAYS_AHEAD + 1) * DAY_MS;
}

export function bookableSlot(request: SlotRequest, now: number, noticeMinutes = 0): Slot {
  const slot = slotOf(request);
  if (request.date < toDateField(now)) throw invalidField("date", "field.date_past");
  if (slot.startsAt < now) throw invalidField("startTime", "field.start_past");
  if (slot.startsAt < now + noticeMinutes * MINUTE_MS) {
    throw invalidField("startTime", "field.notice", { notice: minutesPhrase(noticeMinutes) });
  }
  if (slot.startsAt >= bookingHorizon(now)) throw invalidField("date", "field.too_far_ahead", { days: MAX_DAYS_AHEAD });
  return slot;
}
