import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { overlap } from "@drivesaathi/shared/domain/hire";
import { MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type Actor, isStaff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import { type Refusal, refusal } from "../../platform/refusal.ts";
import { insertHold, listHolds } from "./hold-store.ts";
import { type Obstacle, obstacleTo, withTravelGap } from "./obstacles.ts";

/** Only staff are told why, as a licence and leave are private. */
function notWorking({ name }: DriverRecord, obstacle: Obstacle, by: Actor): Refusal {
  if (!isStaff(by)) return refusal("driver_busy.away", { name });
  return refusal("driver_busy.away_because", { name, obstacle: phrase(`obstacle.${obstacle}`) });
}

/** Takes a locked driver's time for a booking, or refuses. */
export async function holdTrip(
  tx: Db,
  firm: Firm,
  driver: DriverRecord,
  trip: Slot,
  bookingId: string,
  by: Actor,
): Promise<void> {
  if (!driver.available || driver.retired) throw refusal("driver_unavailable", { name: driver.name });
  const obstacle = obstacleTo(driver, trip);
  if (obstacle) throw notWorking(driver, obstacle, by);
  const held = withTravelGap(trip, firm);
  if (await insertHold(tx, { ...held, driverId: driver.id, bookingId })) return;

  const inTheWay = (await listHolds(tx, driver.id, held)).filter((hold) =>
    overlap(trip, { startsAt: hold.startsAt, endsAt: hold.tripEndsAt ?? hold.endsAt }),
  );
  if (inTheWay.some(({ tripEndsAt }) => tripEndsAt !== null)) throw refusal("driver_busy.booked");
  if (inTheWay.length > 0) throw notWorking(driver, "time_off", by);
  throw refusal("driver_busy.travel", { name: driver.name });
}

/** The part of a trip that a driver has yet to do. What has been driven needs nobody's time. */
export function stillToDrive(trip: Slot, now: number): Slot {
  return { startsAt: Math.max(trip.startsAt, Math.min(now, trip.endsAt - MINUTE_MS)), endsAt: trip.endsAt };
}
