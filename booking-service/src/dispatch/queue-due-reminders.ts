import { listDueReminders, updateBooking } from "../bookings/booking-store.ts";
import { withBooking } from "../bookings/with-booking.ts";
import { lettersToCustomer } from "../messages/booking-messages.ts";
import { queueMail } from "../messages/outbox-store.ts";
import type { Deps } from "../platform/deps.ts";

export async function queueDueReminders(deps: Deps): Promise<void> {
  for (const due of await listDueReminders(deps.db, deps.now())) {
    await withBooking(deps, due.id, {}, async ({ tx, booking, letterhead, at }) => {
      // It has just been changed, or another process has got here first.
      if (booking.revision !== due.revision || booking.remindAt === null) return;
      await updateBooking(tx, booking.id, { remindAt: null });
      await queueMail(tx, lettersToCustomer(letterhead, "reminder", booking), at);
    });
  }
}
