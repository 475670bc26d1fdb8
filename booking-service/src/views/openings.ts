import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { Opening } from "@drivesaathi/shared/api/schemas/schedule";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { nextQuarterHour } from "@drivesaathi/shared/domain/hire";
import { HOUR_MS, MINUTE_MS, toIso } from "@drivesaathi/shared/domain/india-time";
import type { Wanted } from "../fleet/search-store.ts";
import { withTravelGap } from "../fleet/time/obstacles.ts";

export function shortestTrip(firm: Firm, startsAt: number, hours = 1): Wanted {
  const trip = { startsAt, endsAt: startsAt + hours * HOUR_MS };
  return { trip, held: withTravelGap(trip, firm) };
}

/** The stretches of a period in which a trip of some hours can start. A travel gap may run into a day `away`, but not into a hold. */
export function findOpenings(firm: Firm, period: Slot, hours: number, holds: Slot[], away: Slot[]): Opening[] {
  const obstacles = [
    ...holds.map((hold) => ({ ...hold, roomMs: hours * HOUR_MS + firm.travelGapMinutes * MINUTE_MS })),
    ...away.map((day) => ({ ...day, roomMs: hours * HOUR_MS })),
  ];
  const starts = [period.startsAt, ...obstacles.map(({ endsAt }) => endsAt)].map(nextQuarterHour);
  return [...new Set(starts)]
    .filter((at) => at >= period.startsAt && at < period.endsAt)
    .sort((first, second) => first - second)
    .flatMap((startsAt) => {
      const ahead = obstacles.filter(({ endsAt }) => endsAt > startsAt);
      const endsAt = Math.min(period.endsAt, ...ahead.map((each) => each.startsAt));
      const lastStartAt = Math.min(period.endsAt - MINUTE_MS, ...ahead.map((each) => each.startsAt - each.roomMs));
      return lastStartAt < startsAt
        ? []
        : { startsAt: toIso(startsAt), endsAt: toIso(endsAt), lastStartAt: toIso(lastStartAt) };
    });
}
