import type { Deps } from "../deps.ts";
import { queueMail } from "../mail/outbox-store.ts";
import { lettersToCustomer } from "./booking-mail.ts";
import { listDueReminders, updateBooking } from "./booking-store.ts";
import { withBooking } from "./with-booking.ts";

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
