import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { Wish } from "@drivesaathi/shared/domain/allotment";
import { suits } from "@drivesaathi/shared/domain/allotment";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { nextQuarterHour } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, toIso } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Db } from "../../platform/database/tables.ts";
import { Refusal, refusal } from "../../platform/refusal.ts";
import { bookingHorizon } from "../time/bookable-slot.ts";
import { listCityHolds } from "../time/hold-store.ts";
import { busyPeriodsOf, firstFreeStart } from "../time/list-busy-periods.ts";
import { withTravelGap } from "../time/obstacles.ts";
import { listWorkingDrivers } from "./rota-store.ts";

const SEARCHED_MS = 7 * DAY_MS;

async function searchCity(
  db: Db,
  firm: Firm,
  wish: Wish,
  trip: Slot,
  now: number,
): Promise<{ drivers: number; suited: number; startsAt: number | null }> {
  const drivers = await listWorkingDrivers(db, wish.city);
  const suited = drivers.filter((driver) => suits(driver, wish));
  const lastStart = Math.min(trip.startsAt + SEARCHED_MS, bookingHorizon(now));
  const period = { startsAt: trip.startsAt, endsAt: lastStart + trip.endsAt - trip.startsAt };
  const holds = await listCityHolds(db, wish.city, withTravelGap(period, firm));
  const startsAt = suited.reduce(
    (earliest, driver) =>
      Math.min(
        earliest,
        firstFreeStart(busyPeriodsOf(driver, holds.get(driver.id) ?? [], period, firm), trip, nextQuarterHour),
      ),
    lastStart,
  );
  return { drivers: drivers.length, suited: suited.length, startsAt: startsAt < lastStart ? startsAt : null };
}

/** Says why nobody can take a trip and, if it is within a week, when someone next could. */
export async function noDriverFree(db: Db, firm: Firm, wish: Wish, trip: Slot, now: number): Promise<Refusal> {
  const { city } = wish;
  const { drivers, suited, startsAt } = await searchCity(db, firm, wish, trip, now);
  if (drivers === 0) return refusal("no_driver_free.city", { city });
  if (suited === 0 && (wish.gearbox || wish.vehicleType)) return refusal("no_driver_free.none", { city });
  if (startsAt === null) return refusal("no_driver_free", { city });
  const reason = phrase("no_driver_free.until", { city, earliestOn: startsAt, earliestTime: startsAt });
  return new Refusal("no_driver_free", reason, { earliestStart: toIso(startsAt) });
}
