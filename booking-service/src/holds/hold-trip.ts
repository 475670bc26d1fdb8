import type { Slot } from "@drivesaathi/shared/hire";
import type { DriverRecord } from "@drivesaathi/shared/schemas/driver-record";
import type { Firm } from "@drivesaathi/shared/schemas/firm";
import type { Db } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import { insertHold } from "./hold-store.ts";
import { obstacleTo, withTravelGap } from "./obstacles.ts";

/** Takes a locked driver's time for a booking, or refuses. Customers read the reasons, so they give nothing private away. */
export async function holdTrip(tx: Db, firm: Firm, driver: DriverRecord, trip: Slot, bookingId: string): Promise<void> {
  if (!driver.available || driver.retired)
    throw new Refusal("driver_unavailable", `${driver.name} is currently unavailable.`);
  if (obstacleTo(driver, trip))
    throw new Refusal("driver_busy", `${driver.name} is not working for part of that time.`);
  await insertHold(tx, { ...withTravelGap(trip, firm), driverId: driver.id, bookingId });
}
