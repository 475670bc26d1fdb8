// What staff do to a booking's money.

import type { BillClosing, Discount, Transfer } from "@drivesaathi/shared/api/schemas/bill";
import { OPEN_STATUSES } from "@drivesaathi/shared/domain/booking-status";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { isErased } from "../bookings/booking-store.ts";
import { recordEvent } from "../bookings/history-store.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { amend, withBooking } from "../bookings/with-booking.ts";
import { accountIdOf, type Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { invalidField, refusal } from "../platform/refusal.ts";
import { lacksAddress } from "./documents/billing-address.ts";
import { balanceLedger } from "./ledger/balance-ledger.ts";
import { appendEntry, findEntry } from "./ledger/entry-store.ts";
import { amountPhrase, logMoney } from "./ledger/log-money.ts";
import { enterRefund } from "./ledger/move-money.ts";
import { readLedger } from "./ledger/read-ledger.ts";
import { forgiveFailedRefunds } from "./razorpay/refund-store.ts";

/** Keys are a form's or a program's own, so they are kept apart by booking. */
export const onceKeyOf = (id: string, kind: string, requestKey: string): string => `${kind} ${id} ${requestKey}`;

export function refuseAbove(amountPaise: number, mostPaise: number, what: "due" | "owed" | "billed"): void {
  if (amountPaise <= mostPaise) return;
  if (mostPaise <= 0) throw invalidField("amountPaise", `field.nothing_${what}`);
  throw invalidField("amountPaise", `field.above_${what}`, { mostPaise });
}

function refuseIfChanged(seenPaise: number | undefined, totalPaise: number): void {
  if ((seenPaise ?? totalPaise) !== totalPaise) throw refusal("amount_changed.bill", { totalPaise });
}

/** Issues the invoice, and puts the trip on the driver's statement. False if the bill was closed already. */
export async function issueBill(work: BookingWork, seenPaise?: number): Promise<boolean> {
  const { tx, booking, firm, actor } = work;
  if (booking.billClosedAt !== null) return false;
  if (booking.status !== "completed") throw refusal("not_allowed_now.close_bill");
  const { totalPaise } = await readLedger(tx, booking);
  refuseIfChanged(seenPaise, totalPaise);
  if (lacksAddress(booking, totalPaise, firm)) throw invalidField("billingAddress", "field.billing_address");
  const amount = { amountPaise: totalPaise };
  const total = actor.role === "system" ? phrase("history.closed_by_itself", amount) : amountPhrase(amount);
  await recordEvent(work, "billed", total);
  await logMoney(work, phrase("log.billed"), total);
  await balanceLedger(await amend(work, { billClosedAt: work.at }));
  return true;
}

export function closeBill(deps: Deps, staff: Staff, id: string, seen: BillClosing): Promise<boolean> {
  return withBooking(deps, { actor: staff, id, refundPaise: seen.refundPaise }, (work) =>
    issueBill(work, seen.totalPaise),
  );
}

/** For a bill closed too soon, or made out to the wrong party. A credit note withdraws its invoice. */
export function reopenBill(deps: Deps, staff: Staff, id: string): Promise<void> {
  return withBooking(deps, { actor: staff, id }, async (work) => {
    if (work.booking.billClosedAt === null) return;
    if (isErased(work.booking)) throw refusal("not_allowed_now.account_closed");
    await recordEvent(work, "bill_reopened");
    const { totalPaise } = await readLedger(work.tx, work.booking);
    await logMoney(work, phrase("log.bill_reopened"), amountPhrase({ amountPaise: totalPaise }));
    await balanceLedger(await amend(work, { billClosedAt: null, flag: "not_billed" }));
  });
}

/** For a refund that staff have made outside Razorpay. */
export function recordRefund(deps: Deps, staff: Staff, id: string, { requestKey, ...refund }: Transfer): Promise<void> {
  const onceKey = onceKeyOf(id, "refund", requestKey);
  return withBooking(deps, { actor: staff, id }, async (work) => {
    if (await findEntry(work.tx, { onceKey })) return;
    refuseAbove(refund.amountPaise, -(await readLedger(work.tx, work.booking)).duePaise, "owed");
    await enterRefund(work, { ...refund, onceKey });
  });
}

/** Whatever it leaves overpaid is refunded, so this is also how staff refund more than the policy does. */
export function giveDiscount(
  deps: Deps,
  staff: Staff,
  id: string,
  { amountPaise, reason, requestKey, refundPaise, ...seen }: Discount,
): Promise<void> {
  const onceKey = onceKeyOf(id, "discount", requestKey);
  return withBooking(deps, { actor: staff, id, refundPaise }, async (work) => {
    const { tx, booking, actor, at } = work;
    if (await findEntry(tx, { onceKey })) return;
    const { totalPaise, uncreditedPaise } = await readLedger(tx, booking);
    refuseIfChanged(seen.totalPaise, totalPaise);
    if (OPEN_STATUSES.includes(booking.status) && amountPaise > uncreditedPaise)
      throw refusal("not_allowed_now.discount");
    refuseAbove(amountPaise, totalPaise, "billed");
    await appendEntry(tx, {
      kind: "discount",
      amountPaise,
      reference: reason,
      onceKey,
      bookingId: id,
      actorId: accountIdOf(actor),
      at,
    });
    const discount = phrase("history.discount", { amountPaise, reason });
    await recordEvent(work, "discounted", discount);
    await logMoney(work, phrase("log.discounted"), discount);
    await balanceLedger(await amend(work, { uncreditedPaise: Math.max(0, uncreditedPaise - amountPaise) }));
  });
}

/** For a refund made in Razorpay's dashboard by mistake. */
export function askToPayAgain(deps: Deps, staff: Staff, id: string): Promise<void> {
  return withBooking(deps, { actor: staff, id }, async (work) => {
    const { uncreditedPaise } = await readLedger(work.tx, work.booking);
    if (uncreditedPaise === 0) throw refusal("not_allowed_now.refund_dealt_with");
    const amount = amountPhrase({ amountPaise: uncreditedPaise });
    await recordEvent(work, "asked_again", amount);
    await logMoney(work, phrase("log.asked_again"), amount);
    await balanceLedger(await amend(work, { uncreditedPaise: 0 }));
  });
}

export function retryRefunds(deps: Deps, staff: Staff, id: string): Promise<void> {
  return withBooking(deps, { actor: staff, id }, async (work) => {
    if (await forgiveFailedRefunds(work.tx, id)) await logMoney(work, phrase("log.refund_retried"));
    await balanceLedger(work);
  });
}
