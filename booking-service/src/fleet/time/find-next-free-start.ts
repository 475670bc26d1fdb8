import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { SlotRequest } from "@drivesaathi/shared/api/schemas/hire";
import type { Deps } from "../../platform/deps.ts";
import { bookableSlot, bookingHorizon } from "./bookable-slot.ts";
import { firstFreeStart, listBusyPeriods } from "./list-busy-periods.ts";

export async function findNextFreeStart(
  { db, now }: Deps,
  driver: DriverRecord,
  request: SlotRequest,
): Promise<number | undefined> {
  const wanted = bookableSlot(request, now());
  const lengthMs = wanted.endsAt - wanted.startsAt;
  const horizon = bookingHorizon(now());

  const startsAt = firstFreeStart(
    await listBusyPeriods(db, driver, { startsAt: wanted.startsAt, endsAt: horizon + lengthMs }),
    wanted,
  );
  return startsAt < horizon ? startsAt : undefined;
}
