import type { Slot } from "@drivesaathi/shared/domain/hire";
import type { Db } from "../../platform/database/tables.ts";
import { deleteHold, insertHold, listHolds } from "./hold-store.ts";
import { listTimeOffDuring } from "./time-off-store.ts";

/** Makes a locked driver's leave hold every moment of a period that nothing else does. */
export async function holdTimeOff(tx: Db, driverId: number, period: Slot): Promise<void> {
  for (const leave of await listTimeOffDuring(tx, [driverId], period)) {
    const end = { startsAt: leave.endsAt, endsAt: leave.endsAt };
    let startsAt = leave.startsAt;
    for (const hold of [...(await listHolds(tx, driverId, leave)), end]) {
      if (startsAt < hold.startsAt)
        await insertHold(tx, { driverId, startsAt, endsAt: hold.startsAt, timeOffId: leave.id });
      startsAt = hold.endsAt;
    }
  }
}

/** Frees a booking's time, unless the driver is on leave then: leave takes it over in the same transaction. */
export async function releaseTrip(tx: Db, bookingId: string): Promise<void> {
  const hold = await deleteHold(tx, bookingId);
  if (hold) await holdTimeOff(tx, hold.driverId, hold);
}
