import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { readFirm } from "../../firm/firm-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { WorkingDays } from "../driver-row.ts";
import { listHolds } from "./hold-store.ts";
import { daysOffWithin, unlicensedWithin, withTravelGap } from "./obstacles.ts";

export async function listBusyPeriods(db: Db, driver: DriverRecord, period: Slot): Promise<Slot[]> {
  const firm = await readFirm(db);
  return busyPeriodsOf(driver, await listHolds(db, driver.id, withTravelGap(period, firm)), period, firm);
}

/** The periods that a new trip may not touch, in order, with no word of why. */
export function busyPeriodsOf(driver: WorkingDays, holds: Slot[], period: Slot, firm: Firm): Slot[] {
  const gapMs = firm.travelGapMinutes * MINUTE_MS;
  const periods = [
    ...holds.map((hold) => ({ startsAt: hold.startsAt - gapMs, endsAt: hold.endsAt })),
    ...daysOffWithin(driver, period),
    ...unlicensedWithin(driver, period),
  ];

  const merged: Slot[] = [];
  for (const next of periods.sort((first, second) => first.startsAt - second.startsAt)) {
    const last = merged.at(-1);
    if (last && next.startsAt <= last.endsAt) last.endsAt = Math.max(last.endsAt, next.endsAt);
    else merged.push(next);
  }
  return merged;
}

/** The first start, from the trip's own on, at which it would touch none of them. */
export function firstFreeStart(
  busyPeriods: Slot[],
  trip: Slot,
  roundUp = (instant: number): number => instant,
): number {
  let { startsAt } = trip;
  for (const busy of busyPeriods) {
    if (startsAt + trip.endsAt - trip.startsAt <= busy.startsAt) break;
    startsAt = Math.max(startsAt, roundUp(busy.endsAt));
  }
  return startsAt;
}
