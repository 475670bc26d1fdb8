import { balanceLedger } from "../billing/ledger/balance-ledger.ts";
import { listUnpaid } from "../bookings/booking-store.ts";
import { amend, noteEvent, withBooking } from "../bookings/with-booking.ts";
import { releaseTrip } from "../fleet/time/hold-time-off.ts";
import type { Deps } from "../platform/deps.ts";

/** Frees the drivers of bookings that were not paid in time. They keep `payBy`, so that late money can revive them. */
export async function lapseUnpaid(deps: Deps): Promise<void> {
  for (const { id } of await listUnpaid(deps.db, deps.now())) {
    await withBooking(deps, id, {}, async (work) => {
      if (work.booking.status !== "pending") return;
      await releaseTrip(work.tx, id);
      await noteEvent(work, "lapsed");
      const cancelReason = "The payment did not arrive in time.";
      const revision = work.booking.revision + 1;
      await balanceLedger(
        await amend(work, { status: "cancelled", cancelledAt: work.at, cancelReason, flag: null, revision }),
      );
    });
  }
}
