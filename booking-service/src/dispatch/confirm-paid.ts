import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { isErased } from "../bookings/booking-store.ts";
import { amend, type BookingWork } from "../bookings/with-booking.ts";
import { attempt } from "../platform/database/savepoint.ts";
import { Refusal } from "../platform/refusal.ts";
import { applyTransition } from "./apply-transition.ts";

/** For a booking that waited for its money and now has it. One that lapsed is confirmed only if its driver is still free. */
export async function confirmPaid(work: BookingWork): Promise<BookingWork> {
  const { tx, booking, at } = work;
  const confirm = (): Promise<BookingWork> =>
    applyTransition(work, "confirmPaid", { changes: { flag: booking.flag }, aboutMoney: phrase("mail.paid") });
  if (booking.status === "pending") return confirm();

  const isTooLate = booking.startsAt <= at || isErased(booking);
  const confirmed = !isTooLate && (await attempt(tx, confirm));
  return confirmed && !(confirmed instanceof Refusal) ? confirmed : amend(work, { payBy: null });
}
