import { DAY_MS, HOUR_MS, indiaInstant } from "./india-time.ts";

export const BOOKING_TYPES = ["hourly", "daily"] as const;
export type BookingType = (typeof BOOKING_TYPES)[number];

export const HIRE_TERMS = {
  hourly: { label: "Hourly", unit: "hour", unitMs: HOUR_MS, maxDuration: 12 },
  daily: { label: "Daily", unit: "day", unitMs: DAY_MS, maxDuration: 7 },
} as const satisfies Record<BookingType, object>;

/** How long a driver is hired for: `duration` counts hours or days. */
export interface Hire {
  bookingType: BookingType;
  duration: number;
}

/** The half-open period [startsAt, endsAt), in epoch milliseconds. */
export interface Slot {
  startsAt: number;
  endsAt: number;
}

export function slotOf(hire: Hire & { date: string; startTime: string }): Slot {
  const startsAt = indiaInstant(hire.date, hire.startTime);
  return { startsAt, endsAt: startsAt + hire.duration * HIRE_TERMS[hire.bookingType].unitMs };
}

export function overlap(first: Slot, second: Slot): boolean {
  return first.startsAt < second.endsAt && second.startsAt < first.endsAt;
}

export function describeDuration({ bookingType, duration }: Hire): string {
  return `${duration} ${HIRE_TERMS[bookingType].unit}${duration === 1 ? "" : "s"}`;
}
