import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import type { TripCosts } from "@drivesaathi/shared/api/schemas/job";
import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { driversParts } from "../../billing/ledger/drivers-parts.ts";
import { cashTakenBy, type Ledger } from "../../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { termsOf } from "../../bookings/booking-terms.ts";
import type { EarlierDriverRow } from "../../bookings/earlier-driver-store.ts";
import type { TripTimes } from "../../bookings/trip-times.ts";
import { pick } from "../../platform/pick.ts";
import { versionOf } from "../../platform/version.ts";

// What each of the forms about a trip holds, and so what its version covers.

export type Expenses = Omit<TripCosts, "dutyHours">;
export type TripFacts = TripTimes & TripCosts & { earlyStartCharged: boolean; lateCosts: string | null };
export type EarlierFacts = Expenses & { partPercent: number | null; lateCosts: string | null };

function expensesOf(driver: BookingRow | EarlierDriverRow, ledger: Ledger): Expenses {
  return { ...pick(driver, ["tollsPaise", "parkingPaise"]), cashPaise: cashTakenBy(driver.driverId, ledger) };
}

/** What a driver has reported. The hours on duty are for the last one to give. */
export function costsOf(booking: BookingRow, ledger: Ledger, earlier?: EarlierDriverRow): TripCosts {
  return { ...expensesOf(earlier ?? booking, ledger), dutyHours: earlier ? null : booking.dutyHours };
}

export function tripFactsOf(booking: BookingRow, ledger: Ledger): TripFacts {
  return {
    ...costsOf(booking, ledger),
    ...pick(booking, ["tripStartedAt", "tripEndedAt", "lateCosts"]),
    earlyStartCharged: booking.earlyStartCharged === 1,
  };
}

export function earlierFactsOf(driver: EarlierDriverRow, ledger: Ledger): EarlierFacts {
  return { ...expensesOf(driver, ledger), ...pick(driver, ["partPercent", "lateCosts"]) };
}

/** A trip no longer than its duty hours cannot have run over them. */
export function needsDutyHours(booking: BookingRow): boolean {
  const { bookingType, duration, dutyHours, billClosedAt, tripStartedAt, tripEndedAt } = booking;
  if (bookingType !== "daily" || dutyHours !== null || billClosedAt !== null) return false;
  if (tripStartedAt === null || tripEndedAt === null) return false;
  return tripEndedAt - tripStartedAt > duration * termsOf(booking).dailyDutyHours * HOUR_MS;
}

type Shown = Pick<
  BookingWithHistory,
  "cashPaise" | "earlyStartCharged" | "needsDutyHours" | "tripVersion" | "earlierDrivers"
>;

/** For staff. */
export function showTripRecord(booking: BookingRow, ledger: Ledger): Shown {
  const facts = tripFactsOf(booking, ledger);
  const parts = driversParts(booking, ledger);
  return {
    ...pick(facts, ["cashPaise", "earlyStartCharged"]),
    needsDutyHours: needsDutyHours(booking),
    tripVersion: versionOf(facts),
    earlierDrivers: ledger.earlierDrivers.map((driver, index) => ({
      ...driver,
      ...earlierFactsOf(driver, ledger),
      part: parts[index]?.part ?? 0,
      version: versionOf(earlierFactsOf(driver, ledger)),
    })),
  };
}
