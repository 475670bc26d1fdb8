import type { Role } from "@drivesaathi/shared/api/schemas/account";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import { ATTENTION_LABELS, type Attention } from "@drivesaathi/shared/domain/booking-status";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { overlap } from "@drivesaathi/shared/domain/hire";
import { MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import type { Db } from "../../platform/database/tables.ts";
import { Refusal } from "../../platform/refusal.ts";
import { insertHold, listHolds } from "./hold-store.ts";
import { obstacleTo, withTravelGap } from "./obstacles.ts";

/** Only staff are told why, as a licence and leave are private. */
function notWorking({ name }: DriverRecord, obstacle: Attention, by: Role): Refusal {
  const cause = by === "staff" ? ` ${ATTENTION_LABELS[obstacle]}.` : "";
  return new Refusal("driver_busy", `${name} is not working for part of that time.${cause}`);
}

/** Takes a locked driver's time for a booking, or refuses. */
export async function holdTrip(
  tx: Db,
  firm: Firm,
  driver: DriverRecord,
  trip: Slot,
  bookingId: string,
  by: Role,
): Promise<void> {
  if (!driver.available || driver.retired)
    throw new Refusal("driver_unavailable", `${driver.name} is currently unavailable.`);
  const obstacle = obstacleTo(driver, trip);
  if (obstacle) throw notWorking(driver, obstacle, by);
  const held = withTravelGap(trip, firm);
  if (await insertHold(tx, { ...held, driverId: driver.id, bookingId })) return;

  const inTheWay = (await listHolds(tx, driver.id, held)).filter((hold) =>
    overlap(trip, { startsAt: hold.startsAt, endsAt: hold.tripEndsAt ?? hold.endsAt }),
  );
  if (inTheWay.some(({ tripEndsAt }) => tripEndsAt !== null))
    throw new Refusal("driver_busy", "This driver is already booked for part of that time.");
  if (inTheWay.length > 0) throw notWorking(driver, "time_off", by);
  throw new Refusal("driver_busy", `That would leave ${driver.name} too little time to travel before or after it.`);
}

/** The part of a trip that a driver has yet to do. What has been driven needs nobody's time. */
export function stillToDrive(trip: Slot, now: number): Slot {
  return { startsAt: Math.max(trip.startsAt, Math.min(now, trip.endsAt - MINUTE_MS)), endsAt: trip.endsAt };
}
