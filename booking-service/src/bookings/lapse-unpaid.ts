import { balanceBooks } from "../books/balance-books.ts";
import type { Deps } from "../deps.ts";
import { releaseTrip } from "../time-off/hold-time-off.ts";
import { listUnpaid } from "./booking-store.ts";
import { amend, noteEvent, withBooking } from "./with-booking.ts";

/** Frees the drivers of bookings that were not paid in time. They keep `payBy`, so that late money can revive them. */
export async function lapseUnpaid(deps: Deps): Promise<void> {
  for (const { id } of await listUnpaid(deps.db, deps.now())) {
    await withBooking(deps, id, {}, async (work) => {
      if (work.booking.status !== "pending") return;
      await releaseTrip(work.tx, id);
      await noteEvent(work, "lapsed");
      const cancelReason = "The payment did not arrive in time.";
      const revision = work.booking.revision + 1;
      await balanceBooks(
        await amend(work, { status: "cancelled", cancelledAt: work.at, cancelReason, flag: null, revision }),
      );
    });
  }
}
