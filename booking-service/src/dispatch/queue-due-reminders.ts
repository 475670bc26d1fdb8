import { listDueReminders, updateBooking } from "../bookings/booking-store.ts";
import { withBooking } from "../bookings/with-booking.ts";
import { notify } from "../messages/notify.ts";
import { SYSTEM } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";

export async function queueDueReminders(deps: Deps): Promise<void> {
  for (const due of await listDueReminders(deps.db, deps.now())) {
    await withBooking(deps, { actor: SYSTEM, id: due.id }, async (work) => {
      const { tx, booking } = work;
      // It has just been changed, or another process has got here first.
      if (booking.revision !== due.revision || booking.remindAt === null) return;
      await updateBooking(tx, booking.id, { remindAt: null });
      await notify(work, "tripIsNear", { booking });
    });
  }
}
