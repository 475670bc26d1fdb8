import type { Booking, Reopening } from "@drivesaathi/shared/api/schemas/booking";
import { STATUS_LABELS } from "@drivesaathi/shared/domain/booking-status";
import { withdrawDiscounts } from "../billing/ledger/keep-charge.ts";
import { belongsToClosedAccount, isCalledOff } from "../bookings/booking-store.ts";
import { quoteOf } from "../bookings/booking-terms.ts";
import { holdTrip, stillToDrive } from "../fleet/time/hold-trip.ts";
import type { Deps } from "../platform/deps.ts";
import { Refusal } from "../platform/refusal.ts";
import { type Actor, changeBooking } from "./apply-transition.ts";
import { reminderTime } from "./reminder-time.ts";

/** Undoes a cancellation, a no-show or a completion. Any invoice for the first two is withdrawn by a credit note. */
export function reopenBooking(deps: Deps, actor: Actor, id: string, seen: Reopening): Promise<Booking> {
  return changeBooking(deps, actor, id, {
    action: "reopen",
    ...seen,
    isDone: ({ status }) => status === "confirmed",
    async apply(work) {
      const { tx, booking, driver, letterhead, at } = work;
      if (booking.billClosedAt !== null) throw new Refusal("not_allowed_now", "Its bill is closed. Reopen that first.");
      if (await belongsToClosedAccount(tx, booking))
        throw new Refusal("not_allowed_now", "The customer has closed their account.");

      const isAhead = booking.endsAt > at;
      if (isCalledOff(booking)) {
        if (isAhead) await holdTrip(tx, letterhead.firm, driver, stillToDrive(booking, at), id, actor.as);
        await withdrawDiscounts(work);
      }
      const isNews = booking.status === "cancelled" && isAhead;
      const changes = {
        status: "confirmed",
        totalPaise: quoteOf(booking),
        keptPaise: 0,
        tripEndedAt: null,
        cancelledAt: null,
        cancelReason: null,
        payBy: null,
        flag: null,
        jobNews: isNews ? "new" : null,
        remindAt: reminderTime(booking.startsAt, at),
      } as const;
      const note = `It was marked ${STATUS_LABELS[booking.status]}`;
      return { changes, event: "reopened", note, news: isNews ? "reinstatement" : undefined };
    },
  });
}
