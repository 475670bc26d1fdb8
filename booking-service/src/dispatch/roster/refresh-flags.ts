import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { listUpcoming, updateBooking } from "../../bookings/booking-store.ts";
import { recordEvent } from "../../bookings/history-store.ts";
import { lockDriver } from "../../fleet/driver-store.ts";
import { stillToDrive } from "../../fleet/time/hold-trip.ts";
import { obstacleTo } from "../../fleet/time/obstacles.ts";
import { listTimeOffDuring } from "../../fleet/time/time-off-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import { fitsBooking } from "../allotment/wish.ts";

/** A named driver keeps their bookings through a change of city or cars. */
function isUnsuited(driver: DriverRecord, booking: BookingRow): boolean {
  return booking.anyDriver === 1 && booking.tripStartedAt === null && !fitsBooking(driver, booking);
}

/** What keeps a driver from a booking, other than their own no. */
export async function findObstacle(
  tx: Db,
  driver: DriverRecord,
  booking: BookingRow,
  at: number,
): Promise<ReturnType<typeof obstacleTo> | "unsuited" | "time_off"> {
  if (isUnsuited(driver, booking)) return "unsuited";
  const trip = stillToDrive(booking, at);
  const isOnLeave = (await listTimeOffDuring(tx, [driver.id], trip)).length > 0;
  return obstacleTo(driver, trip) ?? (isOnLeave ? "time_off" : null);
}

/** After any change to a driver: flags the bookings that they can no longer do, clears the rest, and counts the first. */
export async function refreshFlags(tx: Db, driverId: number, actor: Staff, at: number): Promise<number> {
  const driver = await lockDriver(tx, driverId);
  let flagged = 0;
  for (const booking of await listUpcoming(tx, { driverId }, at)) {
    const flag = booking.flag === "declined" ? booking.flag : await findObstacle(tx, driver, booking, at);
    if (flag) flagged++;
    if (flag === booking.flag) continue;
    await updateBooking(tx, booking.id, { flag });
    if (flag) await recordEvent({ tx, actor, at, booking }, "flagged", phrase(`obstacle.${flag}`));
  }
  return flagged;
}
