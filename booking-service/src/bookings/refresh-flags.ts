import { ATTENTION_LABELS } from "@drivesaathi/shared/booking-status";
import type { Account } from "@drivesaathi/shared/schemas/account";
import type { Db } from "../database/tables.ts";
import { lockDriver } from "../drivers/driver-store.ts";
import { stillToDrive } from "../holds/hold-trip.ts";
import { obstacleTo } from "../holds/obstacles.ts";
import { listTimeOffDuring } from "../time-off/time-off-store.ts";
import { listUpcoming, updateBooking } from "./booking-store.ts";
import { recordEvent } from "./history-store.ts";

/** After any change to a driver: flags the bookings that they can no longer do, clears the rest, and counts the first. */
export async function refreshFlags(tx: Db, driverId: number, actor: Account, at: number): Promise<number> {
  const driver = await lockDriver(tx, driverId);
  let flagged = 0;
  for (const booking of await listUpcoming(tx, { driverId }, at)) {
    const trip = stillToDrive(booking, at);
    const isOnLeave = (await listTimeOffDuring(tx, [driverId], trip)).length > 0;
    const flag = obstacleTo(driver, trip) ?? (isOnLeave ? "time_off" : null);
    if (flag) flagged++;
    if (flag === booking.flag) continue;
    await updateBooking(tx, booking.id, { flag });
    if (flag)
      await recordEvent(tx, {
        bookingId: booking.id,
        kind: "flagged",
        note: ATTENTION_LABELS[flag],
        actorId: actor.id,
        at,
      });
  }
  return flagged;
}
