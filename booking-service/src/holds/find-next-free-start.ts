import type { SlotRequest } from "@drivesaathi/shared/schemas/hire";
import type { Deps } from "../deps.ts";
import { bookableSlot, bookingHorizon } from "./bookable-slot.ts";
import { listHolds } from "./hold-store.ts";

export async function findNextFreeStart(
  { db, now }: Deps,
  driverId: number,
  request: SlotRequest,
): Promise<number | undefined> {
  const wanted = bookableSlot(request, now());
  const lengthMs = wanted.endsAt - wanted.startsAt;
  const horizon = bookingHorizon(now());

  let startsAt = wanted.startsAt;
  for (const hold of await listHolds(db, driverId, { startsAt, endsAt: horizon + lengthMs })) {
    if (startsAt + lengthMs <= hold.startsAt) break;
    startsAt = hold.endsAt;
  }
  return startsAt < horizon ? startsAt : undefined;
}
