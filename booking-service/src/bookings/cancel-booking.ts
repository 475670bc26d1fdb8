import { formatRupees } from "@drivesaathi/shared/money";
import { describeRefund } from "@drivesaathi/shared/refund-policy";
import type { Booking } from "@drivesaathi/shared/schemas/booking";
import { readBooks, refundIfCancelled } from "../books/read-books.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { releaseTrip } from "../time-off/hold-time-off.ts";
import type { Actor } from "./change-booking.ts";
import { changeBooking } from "./change-booking.ts";

interface Cancellation {
  reason?: string;
  atCustomersRequest?: boolean;
  /** As the customer was shown it. */
  refundPaise?: number;
}

export function cancelBooking(
  deps: Deps,
  actor: Actor,
  id: string,
  { reason, ...asked }: Cancellation = {},
): Promise<Booking> {
  return changeBooking(deps, actor, id, {
    action: "cancel",
    isDone: ({ status }) => status === "cancelled",
    async apply({ tx, booking, at }) {
      const books = await readBooks(tx, booking);
      const byPolicy = actor.as === "customer" || asked.atCustomersRequest;
      const refundPaise = byPolicy ? refundIfCancelled(booking, books, at) : books.heldPaise;
      if (refundPaise < (asked.refundPaise ?? 0)) {
        throw new Refusal(
          "amount_changed",
          `The refund is now ${formatRupees(refundPaise)}. Confirm again to accept it.`,
        );
      }
      await releaseTrip(tx, id);

      const changes = {
        status: "cancelled",
        cancelledAt: at,
        cancelReason: reason,
        keptPaise: books.heldPaise - refundPaise,
        jobNews: booking.status === "pending" ? null : "cancelled",
        payBy: null,
        flag: null,
        remindAt: null,
      } as const;
      const aboutMoney = describeRefund(books.heldPaise, refundPaise);
      return { changes, event: "cancelled", note: reason, news: "cancellation", aboutMoney };
    },
  });
}
