import { belongsToClosedAccount } from "../bookings/booking-store.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { amend, noteEvent } from "../bookings/with-booking.ts";
import { insertHold } from "../fleet/time/hold-store.ts";
import { obstacleTo, withTravelGap } from "../fleet/time/obstacles.ts";
import { confirmationLetters } from "../messages/booking-messages.ts";
import { queueMail } from "../messages/outbox-store.ts";
import { reminderTime } from "./reminder-time.ts";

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
