import type { Fields } from "~/server/forms/read-form.server.ts";

// What the form and its action both need to know of a series.

/** The field `kind` is this, a number of drivers, or empty for one trip. */
export const WEEKLY = "weekly";

export const SERIES_DEFAULTS = { weekdays: "1,2,3,4,5", billedMonthly: "true" };

/** The last day of a month that begins on this one. Undefined while it is no date. */
export function monthFrom(date = ""): string | undefined {
  const start = new Date(date);
  if (Number.isNaN(start.getTime())) return undefined;
  const [year, month] = [start.getUTCFullYear(), start.getUTCMonth()];
  const end = Math.min(Date.UTC(year, month + 1, start.getUTCDate() - 1), Date.UTC(year, month + 2, 0));
  return new Date(end).toISOString().slice(0, 10);
}

const WHEN = ["kind", "weekdays", "until", "date", "startTime", "tripType", "duration", "days"];
const WHO = ["phone", "city", "chosenDriver", "gearbox", "vehicleType"];
const PRICE = ["companyId", "billedMonthly", "monthly", "agreed"];

/** A plan holds for as long as this stays the same. */
export function planKeyOf(typed: Fields): string {
  return [...WHEN, ...WHO, ...PRICE].map((name) => typed[name] ?? "").join("|");
}
