import type { Booking, Reopening } from "@drivesaathi/shared/api/schemas/booking";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { isErased, toBooking } from "../bookings/booking-store.ts";
import { quoteOf } from "../bookings/booking-terms.ts";
import { type BookingWork, withBooking } from "../bookings/with-booking.ts";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { refusal } from "../platform/refusal.ts";
import { applyTransition, refuseUnlessAllowed } from "./apply-transition.ts";

/** Only a trip that was cancelled and has yet to end is news to its customer and its driver. */
export function reopen(work: BookingWork): Promise<BookingWork> {
  const { booking, at } = work;
  const isNews = booking.status === "cancelled" && booking.endsAt > at;
  return applyTransition(work, "reopen", {
    changes: { totalPaise: quoteOf(booking), ...(!isNews && { jobNews: null }) },
    detail: phrase("history.was_marked", { status: phrase(`status.${booking.status}`) }),
    ...(!isNews && { message: null }),
  });
}

/** Undoes a cancellation, a no-show or a completion. Any invoice for the first two is withdrawn by a credit note. */
export function reopenBooking(deps: Deps, actor: Staff, id: string, seen: Reopening): Promise<Booking> {
  return withBooking(deps, { actor, id, refundPaise: seen.refundPaise }, async (work) => {
    const { booking } = work;
    if (booking.status === "confirmed") return toBooking(booking);
    refuseUnlessAllowed(work, "reopen", seen.openedVersion);
    if (booking.billClosedAt !== null) throw refusal("not_allowed_now.bill_closed");
    if (isErased(booking)) throw refusal("not_allowed_now.account_closed");
    return toBooking((await reopen(work)).booking);
  });
}
