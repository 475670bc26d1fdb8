import type { Series } from "@drivesaathi/shared/api/schemas/series";
import { toRupeeField } from "@drivesaathi/shared/domain/money";
import type { Fields } from "~/server/forms/read-form.server.ts";

/** Each day may have its own, so these open empty, and an empty one changes nothing. */
export const OF_EACH_DAY = ["startTime", "duration", "pickupLocation", "dropoffLocation", "driverId"];

/** The fields that open as the series has them. The weekdays are in the order of their boxes. */
export function ruleFields({ weekdays, until, monthlyPaise }: Series): Fields {
  return {
    weekdays: weekdays.toSorted((first, second) => (first || 7) - (second || 7)).join(),
    until,
    monthly: monthlyPaise ? toRupeeField(monthlyPaise) : "",
  };
}

/** A plan holds for as long as this stays the same. */
export function changeKeyOf(typed: Fields): string {
  return ["from", "weekdays", "until", "monthly", ...OF_EACH_DAY].map((name) => typed[name] ?? "").join("|");
}
