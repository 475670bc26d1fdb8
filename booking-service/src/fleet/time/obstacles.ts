import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import { daysOf, type Slot } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, indiaInstant, MINUTE_MS, weekdayOf } from "@drivesaathi/shared/domain/india-time";
import type { Tariff } from "@drivesaathi/shared/domain/tariff";
import { ratesOf, tariffsIn } from "@drivesaathi/shared/domain/tariff";

import type { DriverFacts, WorkingDays } from "../driver-row.ts";

export type Obstacle = "driver_retired" | "licence_expired" | "day_off" | "time_off";

export function daysOffWithin({ weeklyDayOff }: WorkingDays, period: Slot): Slot[] {
  return weeklyDayOff === null ? [] : daysOf(period).filter((day) => weekdayOf(day.startsAt) === weeklyDayOff);
}

/** A licence is good to the end of its last day. */
function licenceEndsAt({ licenceExpiresOn }: WorkingDays): number {
  return licenceExpiresOn ? indiaInstant(licenceExpiresOn) + DAY_MS : Number.POSITIVE_INFINITY;
}

/** The part of a period that comes after the licence ends, if there is any. */
export function unlicensedWithin(driver: WorkingDays, period: Slot): Slot[] {
  const startsAt = Math.max(period.startsAt, licenceEndsAt(driver));
  return startsAt < period.endsAt ? [{ startsAt, endsAt: period.endsAt }] : [];
}

/** What keeps a driver from a trip, apart from holds. It both refuses new bookings and flags existing ones. */
export function obstacleTo(driver: DriverRecord, trip: Slot): Obstacle | null {
  if (driver.retired) return "driver_retired";
  if (trip.endsAt > licenceEndsAt(driver)) return "licence_expired";
  return daysOffWithin(driver, trip).length > 0 ? "day_off" : null;
}

/** Each trip holds the gap after it, which keeps any two trips that far apart. */
export function withTravelGap({ startsAt, endsAt }: Slot, { travelGapMinutes }: Firm): Slot {
  return { startsAt, endsAt: endsAt + travelGapMinutes * MINUTE_MS };
}

/** As visitors should see them: at their city's tariff, and not on offer once their licence has run out. */
export function asOffered(driver: DriverFacts, tariffs: Tariff[], now: number): Driver {
  const own = tariffsIn(tariffs, driver.city);
  return {
    ...driver,
    ...(own.length > 0 && ratesOf(own)),
    tariffs: own,
    available: driver.available && now < licenceEndsAt(driver),
  };
}
