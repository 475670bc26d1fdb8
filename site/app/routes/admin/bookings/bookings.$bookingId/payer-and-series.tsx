import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { countTrips, seriesPath } from "../series-parts/series-words.ts";

/** For `Facts`. Both are empty for an ordinary booking. */
export function payerAndSeries({ payer, reference, series }: BookingWithHistory): Record<string, ReactNode> {
  return {
    Series: series && (
      <Link className="link" to={seriesPath(series.id)}>
        {series.kind === "event" ? "Part of an event" : "Part of a weekly series"}
        {` of ${countTrips(series.trips)}`}
      </Link>
    ),
    "On credit":
      payer &&
      `${payer.name}, ${payer.invoiceNumber ? `on invoice ${payer.invoiceNumber}` : "by monthly invoice"}. Nobody pays the driver.`,
    Reference: reference,
  };
}
