import { TZDateMini } from "@date-fns/tz";
import { addDays, addMonths, getDay, lightFormat, parseISO, startOfDay as startOfZonedDay } from "date-fns";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const INDIA_OFFSET = "+05:30";
const MOST_REMEMBERED = 10_000;

/** Milliseconds since the epoch, or an ISO 8601 string as the API sends it. */
export type Instant = number | string | null | undefined;

/** A date that date-fns reads and changes by India's clocks, whatever the machine's zone. */
export function indiaDate(epochMs: number): Date {
  // Node 20 is 15 times slower with an offset than with a zone's name. But the named zone had other offsets until
  // 1945, which would shift a date whose year is half typed.
  return new TZDateMini(epochMs, epochMs < 0 ? INDIA_OFFSET : "Asia/Kolkata");
}

/**
 * A zoned date asks Intl for its offset at every step, and the same midnights and start times come up all the time. So
 * does the present minute, which is why `work` is not given the seconds.
 */
function remembered<Result>(work: (date: Date) => Result): (epochMs: number) => Result {
  const results = new Map<number, Result>();
  return (epochMs) => {
    if (results.size >= MOST_REMEMBERED) results.clear();
    const minute = Math.floor(epochMs / MINUTE_MS);
    const result = results.get(minute) ?? work(indiaDate(minute * MINUTE_MS));
    results.set(minute, result);
    return result;
  };
}

/** The instant at which India's clocks show `date` (yyyy-mm-dd) and `time` (HH:mm); NaN if they never do. */
export function indiaInstant(date: string, time = "00:00"): number {
  // parseISO would also take a part of a date, or a missing time.
  const isWellFormed = /^\d{4}-\d\d-\d\d$/.test(date) && /^\d\d:\d\d$/.test(time);
  return isWellFormed ? parseISO(`${date}T${time}${INDIA_OFFSET}`).getTime() : Number.NaN;
}

export const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"] as const;
const MONTHS = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];

/** `lightFormat` has no names. `format` has, but would add 4 kB to the pages of customers, whose names are the catalogue's. */
function withNames(pattern: string, date: Date): string {
  const month = MONTHS[date.getMonth()];
  return pattern
    .replace("MMMM", `'${month}'`)
    .replace("MMM", `'${month?.slice(0, 3)}'`)
    .replace("EEE", `'${WEEKDAYS[date.getDay()]?.slice(0, 3)}'`);
}

function formatter(pattern: string): (instant: Instant) => string {
  const write = remembered((date) => lightFormat(date, withNames(pattern, date)));
  return (instant) => {
    if (instant === null || instant === undefined || instant === "") return "N/A";
    const epochMs = new Date(instant).getTime();
    return Number.isNaN(epochMs) ? "Invalid Date" : write(epochMs);
  };
}

/** March 5, 2025 */
export const formatDate = formatter("MMMM d, y");
/** 3:30 PM */
export const formatTime = formatter("h:mm a");
/** Wed, Mar 5 */
export const formatDay = formatter("EEE, MMM d");
/** Mar 05, 2025 15:30 */
export const formatAdminDateTime = formatter("MMM dd, y HH:mm");
/** March 2025 */
export const formatMonth = formatter("MMMM y");
export const formatYear = formatter("y");
export const toDateField = formatter("yyyy-MM-dd");
export const toMonthField = formatter("yyyy-MM");
export const toTimeField = formatter("HH:mm");
const formatClock = formatter("yyyy-MM-dd'T'HH:mm");

const calendarAt = remembered((date) => ({
  year: date.getFullYear(),
  month: date.getMonth() + 1,
  day: date.getDate(),
  weekday: date.getDay(),
  hour: date.getHours(),
  minute: date.getMinutes(),
}));

/** What India's calendar and clocks show. Undefined for no instant. */
export function calendarOf(instant: Instant): ReturnType<typeof calendarAt> | undefined {
  const epochMs = new Date(instant ?? Number.NaN).getTime();
  return Number.isNaN(epochMs) ? undefined : calendarAt(epochMs);
}

/** As a `datetime-local` field holds it. */
export function toClockField(instant: Instant): string {
  return instant ? formatClock(instant) : "";
}

export function formatDayAndTime(instant: Instant): string {
  return `${formatDay(instant)}, ${formatTime(instant)}`;
}

export function toIso(epochMs: number): string {
  return new Date(epochMs).toISOString();
}

/** The midnight at which this instant's day began in India. */
export const startOfDay = remembered((date) => startOfZonedDay(date).getTime());

/** The midnight at which it ends. */
export const startOfNextDay = remembered((date) => startOfZonedDay(addDays(date, 1)).getTime());

/** From the first midnight of a month (yyyy-mm) to that of the next. */
export function monthOf(month: string): { startsAt: number; endsAt: number } {
  const startsAt = indiaInstant(`${month}-01`);
  return { startsAt, endsAt: addMonths(indiaDate(startsAt), 1).getTime() };
}

/** An index into WEEKDAYS. */
export const weekdayOf = remembered<number>(getDay);

export function toIsoOrNull(epochMs: number | null): string | null {
  return epochMs === null ? null : toIso(epochMs);
}
