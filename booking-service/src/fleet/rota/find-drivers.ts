import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { Wish } from "@drivesaathi/shared/domain/allotment";
import { rankDrivers } from "@drivesaathi/shared/domain/allotment";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { attempt } from "../../platform/database/savepoint.ts";
import type { Db } from "../../platform/database/tables.ts";
import { Refusal, refusal } from "../../platform/refusal.ts";
import { lockDriver } from "../driver-store.ts";
import { withTravelGap } from "../time/obstacles.ts";
import { listFreeDrivers } from "./rota-store.ts";

const HEAD_OF_ROTA = 10;

/**
 * Free drivers in the order of `rankDrivers`. The preferred and the head of the rota are read first, as one of them
 * nearly always suits, and a large city is then not read at all.
 */
export async function* driversToAllot(db: Db, firm: Firm, wish: Wish, trip: Slot): AsyncGenerator<number> {
  const wanted = { trip, held: withTravelGap(trip, firm) };
  const offered = new Set<number>();
  for (const only of [
    ...(wish.preferredIds.length > 0 ? [{ ids: wish.preferredIds }] : []),
    { first: HEAD_OF_ROTA },
    {},
  ]) {
    for (const id of rankDrivers(await listFreeDrivers(db, wish, wanted, only), wish)) {
      if (!offered.has(id)) yield id;
      offered.add(id);
    }
  }
}

/** Locks the first of them who is still free. Failing gives a lock back, so only one is ever held and none can deadlock. */
export async function lockFreeDriver(tx: Db, firm: Firm, wish: Wish, trip: Slot): Promise<DriverRecord | undefined> {
  const wanted = { trip, held: withTravelGap(trip, firm) };
  for await (const id of driversToAllot(tx, firm, wish, trip)) {
    const locked = await attempt(tx, async () => {
      const driver = await lockDriver(tx, id);
      if ((await listFreeDrivers(tx, wish, wanted, { ids: [id] })).length === 0) throw refusal("driver_busy.booked");
      return driver;
    });
    if (!(locked instanceof Refusal)) return locked;
  }
  return undefined;
}
