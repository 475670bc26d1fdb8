export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

// India has one zone and no daylight saving, so a fixed offset is exact and needs no zone database.
const INDIA_OFFSET_MS = 330 * MINUTE_MS;

/** Milliseconds since the epoch, or an ISO 8601 string as the API sends it. */
export type Instant = number | string | null | undefined;

/** The instant at which India's clocks show `date` (yyyy-mm-dd) and `time` (HH:mm); NaN if they never do. */
export function indiaInstant(date: string, time = "00:00"): number {
  // Date.parse would make some date out of anything, even empty fields.
  const isWellFormed = /^\d{4}-\d\d-\d\d$/.test(date) && /^\d\d:\d\d$/.test(time);
  return isWellFormed ? Date.parse(`${date}T${time}:00Z`) - INDIA_OFFSET_MS : Number.NaN;
}

// Intl gives only the names. Its whole-date formats differ between Node and browsers, which would break
// hydration, and date-fns's `format` costs 6 kB of the pages' JavaScript budget.
const monthName = new Intl.DateTimeFormat("en-US", { month: "long", timeZone: "UTC" });
const weekdayName = new Intl.DateTimeFormat("en-US", { weekday: "short", timeZone: "UTC" });

/** `clock` is shifted so that its UTC fields read as India's clocks do. */
function inIndia(format: (clock: Date) => string): (instant: Instant) => string {
  return (instant) => {
    if (instant === null || instant === undefined || instant === "") return "N/A";
    const clock = new Date(new Date(instant).getTime() + INDIA_OFFSET_MS);
    return Number.isNaN(clock.getTime()) ? "Invalid Date" : format(clock);
  };
}

const twoDigits = (value: number): string => String(value).padStart(2, "0");
const shortMonth = (clock: Date): string => monthName.format(clock).slice(0, 3);
const time24 = (clock: Date): string => `${twoDigits(clock.getUTCHours())}:${twoDigits(clock.getUTCMinutes())}`;
const time12 = (clock: Date): string =>
  `${clock.getUTCHours() % 12 || 12}:${twoDigits(clock.getUTCMinutes())} ${clock.getUTCHours() < 12 ? "AM" : "PM"}`;

/** March 5, 2025 */
export const formatDate = inIndia(
  (clock) => `${monthName.format(clock)} ${clock.getUTCDate()}, ${clock.getUTCFullYear()}`,
);
/** 3:30 PM */
export const formatTime = inIndia(time12);
/** Wed, Mar 5 */
export const formatDay = inIndia((clock) => `${weekdayName.format(clock)}, ${shortMonth(clock)} ${clock.getUTCDate()}`);
/** Mar 05, 2025 15:30 */
export const formatAdminDateTime = inIndia(
  (clock) => `${shortMonth(clock)} ${twoDigits(clock.getUTCDate())}, ${clock.getUTCFullYear()} ${time24(clock)}`,
);
export const formatYear = inIndia((clock) => String(clock.getUTCFullYear()));
export const toDateField = inIndia((clock) => clock.toISOString().slice(0, 10));
export const toTimeField = inIndia(time24);

/** As a `datetime-local` field holds it. */
export function toClockField(instant: Instant): string {
  return instant ? `${toDateField(instant)}T${toTimeField(instant)}` : "";
}

export function formatDayAndTime(instant: Instant): string {
  return `${formatDay(instant)}, ${formatTime(instant)}`;
}

export function toIso(epochMs: number): string {
  return new Date(epochMs).toISOString();
}

export const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"] as const;

/** The midnight at which this instant's day began in India. */
export function startOfDay(epochMs: number): number {
  return Math.floor((epochMs + INDIA_OFFSET_MS) / DAY_MS) * DAY_MS - INDIA_OFFSET_MS;
}

/** An index into WEEKDAYS. */
export function weekdayOf(epochMs: number): number {
  return new Date(epochMs + INDIA_OFFSET_MS).getUTCDay();
}

export function toIsoOrNull(epochMs: number | null): string | null {
  return epochMs === null ? null : toIso(epochMs);
}
