import { ATTENTION_LABELS } from "@drivesaathi/shared/booking-status";
import type { Slot } from "@drivesaathi/shared/hire";
import type { Role } from "@drivesaathi/shared/schemas/account";
import type { DriverRecord } from "@drivesaathi/shared/schemas/driver-record";
import type { Firm } from "@drivesaathi/shared/schemas/firm";
import type { Db } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import { insertHold } from "./hold-store.ts";
import { obstacleTo, withTravelGap } from "./obstacles.ts";

/** Takes a locked driver's time for a booking, or refuses. Only staff are told why, as a licence is private. */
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
  if (obstacle) {
    const cause = by === "staff" ? ` ${ATTENTION_LABELS[obstacle]}.` : "";
    throw new Refusal("driver_busy", `${driver.name} is not working for part of that time.${cause}`);
  }
  await insertHold(tx, { ...withTravelGap(trip, firm), driverId: driver.id, bookingId });
}
