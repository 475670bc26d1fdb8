import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";

/** A day before the trip, or two hours before one booked later than that. Never within an hour of the confirmation. */
export function reminderTime(startsAt: number, now: number): number | null {
  return [24, 2].map((hours) => startsAt - hours * HOUR_MS).find((at) => at >= now + HOUR_MS) ?? null;
}
