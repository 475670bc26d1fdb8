import type { Booking } from "@drivesaathi/shared/api/schemas/booking";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { describeRefund } from "@drivesaathi/shared/domain/refund-policy";
import { keepCharge, withdrawDiscounts } from "../billing/ledger/keep-charge.ts";
import { readLedger, refundIfCancelled } from "../billing/ledger/read-ledger.ts";
import { releaseTrip } from "../fleet/time/hold-time-off.ts";
import type { Deps } from "../platform/deps.ts";
import { Refusal } from "../platform/refusal.ts";
import type { Actor } from "./apply-transition.ts";
import { changeBooking } from "./apply-transition.ts";

interface Cancellation {
  reason?: string;
  atCustomersRequest?: boolean;
  /** As it was shown. */
  refundPaise?: number;
  openedVersion?: string;
}

export function cancelBooking(
  deps: Deps,
  actor: Actor,
  id: string,
  { reason, openedVersion, ...asked }: Cancellation = {},
): Promise<Booking> {
  return changeBooking(deps, actor, id, {
    action: "cancel",
    openedVersion,
    isDone: ({ status }) => status === "cancelled",
    async apply(work) {
      const { tx, booking, at } = work;
      const books = await readLedger(tx, booking);
      const byPolicy = actor.as === "customer" || asked.atCustomersRequest;
      const refundPaise = byPolicy ? refundIfCancelled(booking, books, at) : books.heldPaise;
      const shownPaise = asked.refundPaise ?? refundPaise;
      // A customer need not be asked again about getting more.
      if (actor.as === "staff" ? refundPaise !== shownPaise : refundPaise < shownPaise) {
        throw new Refusal(
          "amount_changed",
          `The refund is now ${formatRupees(refundPaise)}. Confirm again to accept it.`,
          undefined,
          { refundPaise },
        );
      }
      await releaseTrip(tx, id);
      await withdrawDiscounts(work);

      const changes = {
        status: "cancelled",
        cancelledAt: at,
        cancelReason: reason,
        ...keepCharge(work, books.heldPaise - refundPaise),
        jobNews: booking.status === "pending" ? null : "cancelled",
        payBy: null,
        remindAt: null,
      } as const;
      const aboutMoney = describeRefund(books.heldPaise, refundPaise);
      return { changes, event: "cancelled", note: reason, news: "cancellation", aboutMoney };
    },
  });
}
