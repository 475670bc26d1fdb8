import type { Deps } from "../deps.ts";
import { lockDriver } from "../drivers/driver-store.ts";
import { readLetterhead } from "../mail/letterhead.ts";
import { queueMail } from "../mail/outbox-store.ts";
import { lettersToCustomer } from "./booking-mail.ts";
import { listDueReminders, requireBooking, updateBooking } from "./booking-store.ts";

export async function queueDueReminders({ db, now, settings }: Deps): Promise<void> {
  for (const due of await listDueReminders(db, now())) {
    await db.transaction().execute(async (tx) => {
      await lockDriver(tx, due.driverId);
      const booking = await requireBooking(tx, {}, due.id);
      // It has just been changed, or another process has got here first.
      if (booking.revision !== due.revision || booking.remindAt === null) return;
      await updateBooking(tx, booking.id, { remindAt: null });
      await queueMail(tx, lettersToCustomer(await readLetterhead(tx, settings), "reminder", booking), now());
    });
  }
}
