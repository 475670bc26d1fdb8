import { listUnpaid } from "../bookings/booking-store.ts";
import { withBooking } from "../bookings/with-booking.ts";
import { SYSTEM } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { applyTransition } from "./apply-transition.ts";

/** Frees the drivers of bookings that were not paid in time. They keep `payBy`, so that late money can revive them. */
export async function lapseUnpaid(deps: Deps): Promise<void> {
  for (const { id } of await listUnpaid(deps.db, deps.now())) {
    await withBooking(deps, { actor: SYSTEM, id }, async (work) => {
      const { status, payBy } = work.booking;
      if (status === "pending") await applyTransition(work, "lapse", { changes: { payBy, lapsed: 1 } });
    });
  }
}
