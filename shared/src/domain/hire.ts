import type { Phrase } from "../i18n/phrase.ts";
import { phrase } from "../i18n/phrase.ts";
import {
  DAY_MS,
  formatDay,
  formatDayAndTime,
  formatTime,
  HOUR_MS,
  indiaInstant,
  MINUTE_MS,
  startOfDay,
  startOfNextDay,
} from "./india-time.ts";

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

export function durationPhrase({ bookingType, duration }: Hire): Phrase {
  return phrase(`duration.${bookingType}`, { count: duration });
}

/** Each of India's calendar days that a period touches. */
export function daysOf({ startsAt, endsAt }: Slot): Slot[] {
  const days: Slot[] = [];
  for (let midnight = startOfDay(startsAt); midnight < endsAt; midnight = startOfNextDay(midnight))
    days.push({ startsAt: midnight, endsAt: startOfNextDay(midnight) });
  return days;
}

/** A period as the API sends it. */
export function parseSlot(period: { startsAt: string; endsAt: string }): Slot {
  return { startsAt: Date.parse(period.startsAt), endsAt: Date.parse(period.endsAt) };
}

export function describeSlot({ startsAt, endsAt }: Slot): string {
  if (startOfDay(startsAt) === startsAt && startOfDay(endsAt) === endsAt) {
    return endsAt - startsAt === DAY_MS
      ? `${formatDay(startsAt)}, all day`
      : `${formatDay(startsAt)} to the end of ${formatDay(endsAt - 1)}`;
  }
  const endsSameDay = startOfDay(startsAt) === startOfDay(endsAt);
  return `${formatDayAndTime(startsAt)} to ${(endsSameDay ? formatTime : formatDayAndTime)(endsAt)}`;
}

export function describeMinutes(minutes: number): string {
  if (minutes % 60 === 0) return describeDuration({ bookingType: "hourly", duration: minutes / 60 });
  return minutes === 1 ? "1 minute" : `${minutes} minutes`;
}

export function minutesPhrase(minutes: number): Phrase {
  return minutes % 60 === 0
    ? phrase("duration.hourly", { count: minutes / 60 })
    : phrase("duration.minutes", { count: minutes });
}

const START_STEP_MS = 15 * MINUTE_MS;

/** The first quarter hour from an instant on. */
export function nextQuarterHour(instant: number): number {
  return Math.ceil(instant / START_STEP_MS) * START_STEP_MS;
}

/** What "now" means in a form: it leaves a quarter of an hour to fill that in, and for the driver to set off. */
export function soonestStart(now: number, noticeMinutes: number): number {
  return nextQuarterHour(now + noticeMinutes * MINUTE_MS + START_STEP_MS);
}
