import { randomUUID } from "node:crypto";
import { isCalledOff, OPEN_STATUSES } from "@drivesaathi/shared/domain/booking-status";
import type { EntryKind } from "@drivesaathi/shared/domain/ledger";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { updateBooking } from "../../bookings/booking-store.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { accountIdOf } from "../../platform/actor.ts";
import { refusal } from "../../platform/refusal.ts";
import { type Billed, billOnCredit } from "../companies/bill-on-credit.ts";
import { documentBill, withdrawBill } from "../documents/invoices.ts";
import { withdrawLinks } from "../razorpay/payment-link-store.ts";
import { insertRefund } from "../razorpay/refund-store.ts";
import { driversParts } from "./drivers-parts.ts";
import { appendEntry, totalOf } from "./entry-store.ts";
import type { Ledger } from "./read-ledger.ts";
import { readLedger, SMALLEST_ONLINE_PAISE } from "./read-ledger.ts";

/** For a trip that has an invoice of its own. */
async function billAlone(work: BookingWork, ledger: Ledger): Promise<Billed> {
  const { entries, final, totalPaise } = ledger;
  if (!final && totalOf(entries, "charge") > 0) await withdrawBill(work);
  const invoice = final ? await documentBill(work, ledger) : undefined;
  return { billedPaise: final ? totalPaise : 0, taxPercent: invoice?.gst?.percent ?? 0 };
}

/** Until a bill is final nothing is billed and nobody has earned, which also takes back a bill that was reopened. */
async function postBill(work: BookingWork, ledger: Ledger): Promise<void> {
  const { tx, booking, actor, at } = work;
  const { price, entries, final, discountPaise } = ledger;
  const bringTo = (kind: EntryKind, wantedPaise: number, driverId: number | null = null): Promise<boolean> => {
    const amountPaise =
      wantedPaise -
      totalOf(
        entries.filter((entry) => entry.driverId === driverId),
        kind,
      );
    return appendEntry(tx, { kind, amountPaise, bookingId: booking.id, driverId, actorId: accountIdOf(actor), at });
  };

  const { billedPaise, taxPercent } = await (booking.companyId ? billOnCredit : billAlone)(work, ledger);
  // A discount is charged as it is given, so that a month's charges less its discounts are what its documents say.
  await bringTo("charge", billedPaise + discountPaise);

  // A driver's share is of the fare that the customer really pays, before tax.
  const farePaise = Math.max(0, price.farePaise - discountPaise);
  const hasEarned = final && booking.status === "completed";
  for (const { driverId, sharePercent, part, allowancePaise, expensesPaise } of driversParts(booking, ledger)) {
    const sharePaise = Math.round((farePaise * part * sharePercent) / (100 + taxPercent));
    await bringTo("share", hasEarned ? sharePaise : 0, driverId);
    await bringTo("pass_through", hasEarned ? allowancePaise + expensesPaise : 0, driverId);
  }
}

/** Sends back what was overpaid, as far as online payments cover it. Returns how much that is. */
async function refundExcess(
  { tx, booking, at }: BookingWork,
  { entries, refunds }: Ledger,
  excessPaise: number,
): Promise<number> {
  const online = entries.filter(({ kind, method }) => kind === "payment" && method === "online");
  let queuedPaise = 0;
  for (const { reference: paymentId, amountPaise: paidPaise } of online.toReversed()) {
    const earlier = refunds.filter((refund) => refund.paymentId === paymentId);
    // Asking again would only fail again. Staff choose between a retry and a refund by hand.
    if (earlier.some(({ status, lastError }) => status === "failed" && lastError)) continue;
    const usedPaise = earlier.reduce((sum, refund) => sum + (refund.status === "failed" ? 0 : refund.amountPaise), 0);
    const amountPaise = Math.min(excessPaise - queuedPaise, paidPaise - usedPaise);
    if (amountPaise < SMALLEST_ONLINE_PAISE) continue;
    await insertRefund(tx, {
      id: randomUUID(),
      bookingId: booking.id,
      paymentId,
      amountPaise,
      status: "waiting",
      dueAt: at,
      createdAt: at,
    });
    queuedPaise += amountPaise;
  }
  return queuedPaise;
}

/**
 * Call it after anything that bears on a booking's money. It enters only the difference between what the ledger say
 * and what the booking now comes to, so a correction and a repeat need no code of their own. `justPaidPaise` goes
 * back at once if it was not needed.
 */
export async function balanceLedger(work: BookingWork, justPaidPaise = 0): Promise<void> {
  const { tx, booking } = work;
  const ledger = await readLedger(tx, booking);
  await postBill(work, ledger);

  // Shortening a trip at the last minute must not get round the cancellation charge, so that refund waits for the bill.
  const mayRefund =
    ledger.final || isCalledOff(booking) || (OPEN_STATUSES.includes(booking.status) && !booking.movedLate);
  const queuedPaise = await refundExcess(
    work,
    ledger,
    Math.min(-ledger.duePaise, mayRefund ? Infinity : justPaidPaise),
  );
  if (queuedPaise > (work.refundPaise ?? Infinity))
    throw refusal("amount_changed.refund", { refundPaise: queuedPaise }).unlessAccepted({ refundPaise: queuedPaise });

  const duePaise = ledger.duePaise + queuedPaise;
  let duesStatus: BookingRow["duesStatus"] = ledger.refundingPaise + queuedPaise > 0 ? "refunding" : null;
  if (duePaise > 0 && ledger.final) duesStatus = "due";
  if (duePaise < 0 && mayRefund) duesStatus = "owed";
  if (ledger.uncreditedPaise > 0) duesStatus = "to_credit";
  const isAskedFor = ledger.final && (duesStatus === "due" || duesStatus === "to_credit");
  const hasLateCosts = [booking, ...ledger.earlierDrivers].some(({ lateCosts }) => lateCosts);
  await updateBooking(tx, booking.id, {
    duesStatus,
    collectablePaise: isAskedFor ? Math.max(0, ledger.totalPaise - ledger.paidPaise - ledger.uncreditedPaise) : 0,
    ...(booking.billClosedAt !== null && { flag: hasLateCosts ? "late_costs" : null }),
    totalPaise: booking.status === "completed" ? ledger.totalPaise : booking.totalPaise,
    chargedPaise: isCalledOff(booking) ? ledger.totalPaise : 0,
    uncreditedPaise: ledger.uncreditedPaise,
  });
  // Someone may be in the middle of paying for a booking that has just lapsed.
  if (booking.payBy === null) await withdrawLinks(tx, booking.id, ledger.payablePaise + queuedPaise, work.at);
}
