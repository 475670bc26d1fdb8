// What staff do to a booking's money.

import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { BillClosing, Discount, Transfer } from "@drivesaathi/shared/api/schemas/bill";
import { OPEN_STATUSES } from "@drivesaathi/shared/domain/booking-status";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { belongsToClosedAccount } from "../bookings/booking-store.ts";
import { amend, noteEvent, withBooking } from "../bookings/with-booking.ts";
import type { Deps } from "../platform/deps.ts";
import { invalidField, Refusal } from "../platform/refusal.ts";
import { lacksAddress } from "./documents/billing-address.ts";
import { balanceLedger } from "./ledger/balance-ledger.ts";
import { appendEntry, findEntry } from "./ledger/entry-store.ts";
import { enterRefund, receivePayment } from "./ledger/move-money.ts";
import { readLedger } from "./ledger/read-ledger.ts";
import { forgiveFailedRefunds } from "./razorpay/refund-store.ts";

/** Keys are a form's or a program's own, so they are kept apart by booking. */
const keyOf = (id: string, kind: string, requestKey: string): string => `${kind} ${id} ${requestKey}`;

function refuseAbove(amountPaise: number, mostPaise: number, what: string): void {
  if (amountPaise <= mostPaise) return;
  throw invalidField(
    "amountPaise",
    mostPaise > 0 ? `Only ${formatRupees(mostPaise)} is ${what}.` : `Nothing is ${what}.`,
  );
}

function refuseIfChanged(seenPaise: number | undefined, totalPaise: number): void {
  if ((seenPaise ?? totalPaise) !== totalPaise)
    throw new Refusal(
      "amount_changed",
      `The bill has changed to ${formatRupees(totalPaise)}. Please look at it again.`,
    );
}

/** Issues the invoice, and puts the trip on the driver's statement. */
export function closeBill(deps: Deps, staff: Account, id: string, seen: BillClosing): Promise<void> {
  return withBooking(deps, id, { actorId: staff.id, refundPaise: seen.refundPaise }, async (work) => {
    const { tx, booking, letterhead } = work;
    if (booking.billClosedAt !== null) return;
    if (booking.status !== "completed")
      throw new Refusal("not_allowed_now", "A bill can be closed once its trip is completed.");
    const { totalPaise } = await readLedger(tx, booking);
    refuseIfChanged(seen.totalPaise, totalPaise);
    if (lacksAddress(booking, totalPaise, letterhead.firm))
      throw invalidField(
        "billingAddress",
        "This invoice has to show the customer's address. Add it to the billing details.",
      );
    await noteEvent(work, "billed", formatRupees(totalPaise));
    await balanceLedger(await amend(work, { billClosedAt: work.at }));
  });
}

/** For a bill closed too soon, or made out to the wrong party. A credit note withdraws its invoice. */
export function reopenBill(deps: Deps, staff: Account, id: string): Promise<void> {
  return withBooking(deps, id, { actorId: staff.id }, async (work) => {
    if (work.booking.billClosedAt === null) return;
    if (await belongsToClosedAccount(work.tx, work.booking))
      throw new Refusal("not_allowed_now", "The customer has closed their account.");
    await noteEvent(work, "bill_reopened");
    await balanceLedger(await amend(work, { billClosedAt: null, flag: "not_billed" }));
  });
}

export function recordTransfer(
  deps: Deps,
  staff: Account,
  id: string,
  kind: "payment" | "refund",
  { requestKey, ...transfer }: Transfer,
): Promise<void> {
  const onceKey = keyOf(id, kind, requestKey);
  return withBooking(deps, id, { actorId: staff.id }, async (work) => {
    if (await findEntry(work.tx, { onceKey })) return;
    const { duePaise } = await readLedger(work.tx, work.booking);
    if (kind === "payment") refuseAbove(transfer.amountPaise, duePaise, "due");
    else refuseAbove(transfer.amountPaise, -duePaise, "owed to the customer");
    await (kind === "payment" ? receivePayment : enterRefund)(work, { ...transfer, onceKey });
  });
}

/** Whatever it leaves overpaid is refunded, so this is also how staff refund more than the policy does. */
export function giveDiscount(
  deps: Deps,
  staff: Account,
  id: string,
  { amountPaise, reason, requestKey, refundPaise, ...seen }: Discount,
): Promise<void> {
  const onceKey = keyOf(id, "discount", requestKey);
  return withBooking(deps, id, { actorId: staff.id, refundPaise }, async (work) => {
    const { tx, booking, actorId, at } = work;
    if (await findEntry(tx, { onceKey })) return;
    const { totalPaise, uncreditedPaise } = await readLedger(tx, booking);
    refuseIfChanged(seen.totalPaise, totalPaise);
    if (OPEN_STATUSES.includes(booking.status) && amountPaise > uncreditedPaise)
      throw new Refusal("not_allowed_now", "A bill can be reduced once the trip is over or cancelled.");
    refuseAbove(amountPaise, totalPaise, "left on the bill");
    await appendEntry(tx, { kind: "discount", amountPaise, reference: reason, onceKey, bookingId: id, actorId, at });
    await noteEvent(work, "discounted", `${formatRupees(amountPaise)}, ${reason}`);
    await balanceLedger(await amend(work, { uncreditedPaise: Math.max(0, uncreditedPaise - amountPaise) }));
  });
}

/** For a refund made in Razorpay's dashboard by mistake. */
export function askToPayAgain(deps: Deps, staff: Account, id: string): Promise<void> {
  return withBooking(deps, id, { actorId: staff.id }, async (work) => {
    const { uncreditedPaise } = await readLedger(work.tx, work.booking);
    if (uncreditedPaise === 0) throw new Refusal("not_allowed_now", "That refund has been dealt with.");
    await noteEvent(work, "asked_again", formatRupees(uncreditedPaise));
    await balanceLedger(await amend(work, { uncreditedPaise: 0 }));
  });
}

export function retryRefunds(deps: Deps, staff: Account, id: string): Promise<void> {
  return withBooking(deps, id, { actorId: staff.id }, async (work) => {
    await forgiveFailedRefunds(work.tx, id);
    await balanceLedger(work);
  });
}
