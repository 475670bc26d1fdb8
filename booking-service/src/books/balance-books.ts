import { randomUUID } from "node:crypto";
import { OPEN_STATUSES } from "@drivesaathi/shared/booking-status";
import type { EntryKind } from "@drivesaathi/shared/ledger";
import type { BookingRow } from "../bookings/booking-store.ts";
import { updateBooking } from "../bookings/booking-store.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { documentBill } from "../documents/issue-documents.ts";
import { withdrawLinks } from "../payments/payment-link-store.ts";
import { insertRefund } from "../payments/refund-store.ts";
import { appendEntry, totalOf } from "./entry-store.ts";
import type { Books } from "./read-books.ts";
import { readBooks, SMALLEST_ONLINE_PAISE } from "./read-books.ts";

/** The driver's share is of the fare that the customer really pays, before tax. */
function sharePaise({ sharePercent }: BookingRow, { price, discountPaise }: Books, gstPercent: number): number {
  return Math.round((Math.max(0, price.farePaise - discountPaise) * sharePercent) / (100 + gstPercent));
}

async function postBill(work: BookingWork, books: Books): Promise<void> {
  const { tx, booking, actorId, at } = work;
  const { price, entries } = books;
  const invoice = await documentBill(work, books);
  const bringTo = (kind: EntryKind, wantedPaise: number, driverId?: number): Promise<boolean> =>
    appendEntry(tx, {
      kind,
      amountPaise: wantedPaise - totalOf(entries, kind),
      bookingId: booking.id,
      driverId,
      actorId,
      at,
    });

  await bringTo("charge", books.totalPaise + books.discountPaise);
  await bringTo("share", sharePaise(booking, books, invoice?.gst?.percent ?? 0), booking.driverId);
  await bringTo("pass_through", price.allowancePaise + price.expensesPaise, booking.driverId);
}

/** Sends back what was overpaid, as far as online payments cover it. Returns how much that is. */
async function refundExcess({ tx, booking, at }: BookingWork, { entries, refunds, duePaise }: Books): Promise<number> {
  const online = entries.filter(({ kind, method }) => kind === "payment" && method === "online");
  let queuedPaise = 0;
  for (const { reference: paymentId, amountPaise: paidPaise } of online.toReversed()) {
    const earlier = refunds.filter((refund) => refund.paymentId === paymentId);
    // Asking again would only fail again. Staff choose between a retry and a refund by hand.
    if (earlier.some(({ status, lastError }) => status === "failed" && lastError)) continue;
    const usedPaise = earlier.reduce((sum, refund) => sum + (refund.status === "failed" ? 0 : refund.amountPaise), 0);
    const amountPaise = Math.min(-duePaise - queuedPaise, paidPaise - usedPaise);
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
 * Call it after anything that bears on a booking's money. It enters only the difference between what the books say
 * and what the booking now comes to, so a correction and a repeat need no code of their own.
 */
export async function balanceBooks(work: BookingWork): Promise<void> {
  const { tx, booking } = work;
  const books = await readBooks(tx, booking);
  if (books.final) await postBill(work, books);

  // Shortening a trip at the last minute must not get round the cancellation charge, so that refund waits for the bill.
  const mayRefund = books.final || (OPEN_STATUSES.includes(booking.status) && !booking.movedLate);
  const queuedPaise = mayRefund ? await refundExcess(work, books) : 0;
  const duePaise = books.duePaise + queuedPaise;

  let standing: BookingRow["standing"] = books.refundingPaise + queuedPaise > 0 ? "refunding" : null;
  if (duePaise > 0 && books.final) standing = "due";
  if (duePaise < 0 && mayRefund) standing = "owed";
  const totalPaise = booking.status === "completed" ? books.totalPaise : booking.totalPaise;
  await updateBooking(tx, booking.id, { standing, totalPaise });
  // Someone may be in the middle of paying for a booking that has just lapsed.
  if (booking.payBy === null) await withdrawLinks(tx, booking.id, duePaise, work.at);
}
