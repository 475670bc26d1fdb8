import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { readFirm } from "../../firm/firm-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { listHolds } from "./hold-store.ts";
import { daysOffWithin, unlicensedWithin, withTravelGap } from "./obstacles.ts";

/** The periods that a new trip may not touch, in order, with no word of why. */
export async function listBusyPeriods(db: Db, driver: DriverRecord, period: Slot): Promise<Slot[]> {
  const searched = withTravelGap(period, await readFirm(db));
  const gapMs = searched.endsAt - period.endsAt;
  const holds = await listHolds(db, driver.id, searched);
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
