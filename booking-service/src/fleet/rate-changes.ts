import type { DriverDetails } from "@drivesaathi/shared/api/schemas/driver-record";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Change } from "../firm/change-log-store.ts";
import { changedFields } from "../firm/changed-fields.ts";
import { pick } from "../platform/pick.ts";

type Paid = Pick<DriverDetails, "name" | "hourlyRatePaise" | "dailyRatePaise" | "sharePercent">;

const RATES = ["hourlyRatePaise", "dailyRatePaise", "sharePercent"] as const;

/** For the log: nothing, unless what a driver costs or earns has changed. */
export function rateChanges(before: Paid, after: Paid): Change[] {
  const details = changedFields(pick(before, RATES), pick(after, RATES));
  return details.length > 0
    ? [{ topic: "rates", summary: phrase("log.rates_changed", { name: after.name }), details }]
    : [];
}

export function firstRates({
  name,
  hourlyRatePaise: hourlyPaise,
  dailyRatePaise: dailyPaise,
  sharePercent: percent,
}: Paid): Change {
  return {
    topic: "rates",
    summary: phrase("log.driver_added", { name }),
    details: [
      hourlyPaise || dailyPaise
        ? phrase("log.rates", { hourlyPaise, dailyPaise, percent })
        : phrase("log.no_rates", { percent }),
    ],
  };
}
