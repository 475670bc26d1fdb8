import { listHolds } from "../holds/hold-store.ts";
import { holdTrip } from "../holds/hold-trip.ts";
import { obstacleTo, withTravelGap } from "../holds/obstacles.ts";
import { queueMail } from "../mail/outbox-store.ts";
import { confirmationLetters } from "./booking-mail.ts";
import { reminderTime } from "./reminder-time.ts";
import type { BookingWork } from "./with-booking.ts";
import { amend, noteEvent } from "./with-booking.ts";

async function holdAgain({ tx, booking, driver, letterhead: { firm }, at }: BookingWork): Promise<boolean> {
  if (booking.startsAt <= at || !driver.available || obstacleTo(driver, booking)) return false;
  // A refused hold would end the transaction on PostgreSQL, and the payment with it. The driver is locked, so looking is safe.
  if ((await listHolds(tx, driver.id, withTravelGap(booking, firm))).length > 0) return false;
  await holdTrip(tx, firm, driver, booking, booking.id, "customer");
  return true;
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
