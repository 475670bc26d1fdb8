import type { Booking } from "@drivesaathi/shared/api/schemas/booking";
import { refundPhrase } from "@drivesaathi/shared/domain/refund-policy";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { keepCharge } from "../billing/ledger/keep-charge.ts";
import { logMoney } from "../billing/ledger/log-money.ts";
import { readLedger, refundIfCancelled } from "../billing/ledger/read-ledger.ts";
import { type BookingRow, toBooking } from "../bookings/booking-store.ts";
import { type BookingWork, withBooking } from "../bookings/with-booking.ts";
import type { Guest } from "../platform/actor.ts";
import { type Customer, isCustomerOrGuest, isStaff, type Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { refusal } from "../platform/refusal.ts";
import { applyTransition, refuseUnlessAllowed } from "./apply-transition.ts";

export interface Cancellation {
  /** As staff typed it. */
  reason?: string;
  /** The service's own, which the customer reads in their language. */
  ownReason?: Phrase;
  atCustomersRequest?: boolean;
  /** As it was shown. */
  refundPaise?: number;
  openedVersion?: string;
}

export async function cancel(work: BookingWork, asked: Cancellation): Promise<BookingRow> {
  const { tx, actor, booking, at } = work;
  if (booking.status === "cancelled") return booking;
  refuseUnlessAllowed(work, "cancel", asked.openedVersion);

  const ledger = await readLedger(tx, booking);
  const byPolicy = isCustomerOrGuest(actor) || asked.atCustomersRequest;
  const refundPaise = byPolicy ? refundIfCancelled(booking, ledger, at) : ledger.heldPaise;
  const shownPaise = asked.refundPaise ?? refundPaise;
  // A customer need not be asked again about getting more.
  if (isStaff(actor) ? refundPaise !== shownPaise : refundPaise < shownPaise)
    throw refusal("amount_changed.cancellation", { refundPaise }).unlessAccepted({ refundPaise });

  const { reason, ownReason } = asked;
  const [paidPaise, keptPaise] = [ledger.heldPaise, ledger.heldPaise - refundPaise];
  const cancelled = await applyTransition(work, "cancel", {
    changes: {
      cancelReason: reason ?? null,
      cancelPhraseJson: ownReason ? JSON.stringify(ownReason) : null,
      jobNews: booking.status === "pending" || booking.flag === "declined" ? null : "cancelled",
      ...keepCharge(work, keptPaise),
    },
    detail: reason ? phrase("history.reason", { reason }) : ownReason,
    aboutMoney: refundPhrase(paidPaise, refundPaise),
  });
  if (paidPaise > 0) await logMoney(work, phrase("log.cancelled"), phrase("log.kept", { keptPaise, paidPaise }));
  return cancelled.booking;
}

export function cancelBooking(
  deps: Deps,
  actor: Customer | Guest | Staff,
  id: string,
  asked: Cancellation = {},
): Promise<Booking> {
  return withBooking(deps, { actor, id }, async (work) => toBooking(await cancel(work, asked)));
}
