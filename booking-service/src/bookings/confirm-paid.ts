import { insertHold } from "../holds/hold-store.ts";
import { obstacleTo, withTravelGap } from "../holds/obstacles.ts";
import { queueMail } from "../mail/outbox-store.ts";
import { confirmationLetters } from "./booking-mail.ts";
import { belongsToClosedAccount } from "./booking-store.ts";
import { reminderTime } from "./reminder-time.ts";
import type { BookingWork } from "./with-booking.ts";
import { amend, noteEvent } from "./with-booking.ts";

async function holdAgain({ tx, booking, driver, letterhead: { firm }, at }: BookingWork): Promise<boolean> {
  if (booking.startsAt <= at || !driver.available || obstacleTo(driver, booking)) return false;
  if (await belongsToClosedAccount(tx, booking)) return false;
  return insertHold(tx, { ...withTravelGap(booking, firm), driverId: driver.id, bookingId: booking.id });
}

/** For a booking that waited for its money and now has it. One that lapsed is confirmed only if its driver is still free. */
export async function confirmPaid(work: BookingWork): Promise<BookingWork> {
  const { tx, letterhead, at } = work;
  if (work.booking.status === "cancelled" && !(await holdAgain(work))) return amend(work, { payBy: null });

  const remindAt = reminderTime(work.booking.startsAt, at);
  const confirmed = await amend(work, {
    status: "confirmed",
    payBy: null,
    cancelledAt: null,
    cancelReason: null,
    jobNews: "new",
    remindAt,
  });
  await noteEvent(work, "confirmed");
  await queueMail(tx, confirmationLetters(letterhead, confirmed.booking, "It is paid for."), at);
  return confirmed;
}
