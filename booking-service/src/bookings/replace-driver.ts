import type { Booking } from "@drivesaathi/shared/schemas/booking";
import type { DriverRecord } from "@drivesaathi/shared/schemas/driver-record";
import type { ListQuery, Page } from "@drivesaathi/shared/schemas/paging";
import type { Deps } from "../deps.ts";
import { requireDriver } from "../drivers/driver-store.ts";
import { listReplacements } from "../drivers/search-store.ts";
import { readFirm } from "../firm/firm-store.ts";
import { holdTrip } from "../holds/hold-trip.ts";
import { withTravelGap } from "../holds/obstacles.ts";
import { releaseTrip } from "../time-off/hold-time-off.ts";
import { requireBooking } from "./booking-store.ts";
import { type Actor, changeBooking } from "./change-booking.ts";

export async function findReplacements({ db }: Deps, id: string, query: ListQuery): Promise<Page<DriverRecord>> {
  const trip = await requireBooking(db, {}, id);
  const original = await requireDriver(db, trip.driverId, { evenRetired: true });
  return listReplacements(db, original, { trip, held: withTravelGap(trip, await readFirm(db)) }, query);
}

/** The price stays as booked, whatever the new driver charges. */
export function replaceDriver(deps: Deps, actor: Actor, id: string, driverId: number): Promise<Booking> {
  return changeBooking(deps, actor, id, {
    action: "replaceDriver",
    otherDriverId: driverId,
    isDone: (booking) => booking.driverId === driverId,
    async apply({ tx, booking, driver, letterhead: { firm } }) {
      const replacement = await requireDriver(tx, driverId);
      await releaseTrip(tx, id);
      await holdTrip(tx, firm, replacement, booking, id, actor.as);
      return {
        changes: {
          driverId,
          sharePercent: replacement.sharePercent,
          jobVersion: booking.jobVersion + 1,
          jobNews: "new",
          flag: null,
        },
        event: "driver_replaced",
        note: `${driver.name} to ${replacement.name}`,
        news: "replacement",
      };
    },
  });
}
