import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import { rankDrivers, type Wish } from "@drivesaathi/shared/domain/allotment";
import { overlap, type Slot } from "@drivesaathi/shared/domain/hire";
import type { Db } from "../../platform/database/tables.ts";
import { listDriversHolds } from "../time/hold-store.ts";
import { daysOffWithin, unlicensedWithin, withTravelGap } from "../time/obstacles.ts";
import { listWorkingDrivers } from "./rota-store.ts";

const AT_A_TIME = 50;

/** Whoever is free for most of these trips, which are in order. Between equals, the rule of allotment decides. */
export async function findSteadiestDriver(db: Db, firm: Firm, wish: Wish, trips: Slot[]): Promise<number | undefined> {
  const drivers = new Map((await listWorkingDrivers(db, wish.city)).map((driver) => [driver.id, driver]));
  const ranked = rankDrivers([...drivers.values()], wish);
  const period = withTravelGap({ startsAt: trips[0]?.startsAt ?? 0, endsAt: trips.at(-1)?.endsAt ?? 0 }, firm);
  let best: { id?: number; free: number } = { free: 0 };

  for (let first = 0; first < ranked.length && best.free < trips.length; first += AT_A_TIME) {
    const batch = ranked.slice(first, first + AT_A_TIME);
    const holds = await listDriversHolds(db, batch, period);
    for (const driver of batch.flatMap((id) => drivers.get(id) ?? [])) {
      const held = holds.filter(({ driverId }) => driverId === driver.id);
      const away = [...daysOffWithin(driver, period), ...unlicensedWithin(driver, period)];
      const free = trips.filter(
        (trip) =>
          !away.some((slot) => overlap(slot, trip)) && !held.some((slot) => overlap(slot, withTravelGap(trip, firm))),
      ).length;
      if (free > best.free) best = { id: driver.id, free };
    }
  }
  return best.id;
}
