import { DAY_MS, indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { invalidField } from "../platform/refusal.ts";
import type { BookingRow } from "./booking-store.ts";
import type { BookingWork } from "./with-booking.ts";

export type TripTimes = Pick<BookingRow, "tripStartedAt" | "tripEndedAt">;

/** From India time as a `datetime-local` field holds it. */
export function clockInstant(typed: string | null): number | null {
  return typed ? indiaInstant(typed.slice(0, 10), typed.slice(11)) : null;
}

export function checkTripTimes({ booking, at }: BookingWork, { tripStartedAt, tripEndedAt }: TripTimes): void {
  if (tripStartedAt !== null && tripStartedAt > at) throw invalidField("started", "field.not_yet");
  if (tripStartedAt !== null && tripStartedAt < booking.startsAt - DAY_MS)
    throw invalidField("started", "field.start_too_early");
  if (tripEndedAt === null) return;
  if (tripStartedAt === null) throw invalidField("started", "field.start_needed");
  if (tripEndedAt < tripStartedAt) throw invalidField("ended", "field.end_before_start");
  if (tripEndedAt > at) throw invalidField("ended", "field.not_yet");
}
