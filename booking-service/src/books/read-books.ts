import type { BillLine, Price } from "@drivesaathi/shared/bill";
import { priceTrip } from "@drivesaathi/shared/bill";
import { OPEN_STATUSES } from "@drivesaathi/shared/booking-status";
import { cancellationRefundPaise } from "@drivesaathi/shared/refund-policy";
import type { BookingRow } from "../bookings/booking-store.ts";
import { termsOf } from "../bookings/booking-terms.ts";
import type { Db } from "../database/tables.ts";
import type { RefundRow } from "../payments/refund-store.ts";
import { listRefunds } from "../payments/refund-store.ts";
import type { EntryRow } from "./entry-store.ts";
import { listBookingEntries, totalOf } from "./entry-store.ts";

/** Razorpay takes no payment and makes no refund below this. */
export const SMALLEST_ONLINE_PAISE = 100;

/** Where one booking's money stands, worked out afresh from its entries. */
export interface Books {
  entries: EntryRow[];
  refunds: RefundRow[];
  /** Before any discount. */
  price: Price;
  /** Whether the price has been charged, as against quoted. */
  final: boolean;
  discountPaise: number;
  totalPaise: number;
  paidPaise: number;
  refundingPaise: number;
  /** Paid, and not on its way back. */
  heldPaise: number;
  duePaise: number;
  /** What the customer is asked to pay now. */
  payablePaise: number;
  /** The part of the payments that the driver took. */
  cashPaise: number;
}

export function priceOf(booking: BookingRow): Price {
  const { status, keptPaise, tripStartedAt, tripEndedAt } = booking;
  if (status === "cancelled" || status === "no_show") {
    const lines =
      keptPaise > 0
        ? [{ label: status === "cancelled" ? "Cancellation charge" : "No-show charge", paise: keptPaise }]
        : [];
    return { lines, farePaise: 0, allowancePaise: 0, expensesPaise: 0, totalPaise: keptPaise };
  }
  const driven =
    tripStartedAt === null || tripEndedAt === null ? null : { startsAt: tripStartedAt, endsAt: tripEndedAt };
  return priceTrip(booking, termsOf(booking), booking, booking, { ...booking, driven });
}

export async function readBooks(db: Db, booking: BookingRow): Promise<Books> {
  const entries = await listBookingEntries(db, booking.id);
  const refunds = await listRefunds(db, booking.id);
  const price = priceOf(booking);
  const discountPaise = totalOf(entries, "discount");
  const totalPaise = Math.max(0, price.totalPaise - discountPaise);
  const paidPaise = totalOf(entries, "payment") - totalOf(entries, "refund");
  const refundingPaise = refunds.reduce(
    (sum, refund) => sum + (refund.status === "waiting" ? refund.amountPaise : 0),
    0,
  );
  const heldPaise = paidPaise - refundingPaise;
  return {
    entries,
    refunds,
    price,
    final: booking.status === "completed" ? booking.billClosedAt !== null : !OPEN_STATUSES.includes(booking.status),
    discountPaise,
    totalPaise,
    paidPaise,
    refundingPaise,
    heldPaise,
    duePaise: totalPaise - heldPaise,
    payablePaise: totalPaise - heldPaise,
    cashPaise: totalOf(
      entries.filter(({ driverId }) => driverId !== null),
      "payment",
    ),
  };
}

export function linesOf({ price, totalPaise }: Books): BillLine[] {
  return totalPaise < price.totalPaise
    ? [...price.lines, { label: "Discount", paise: totalPaise - price.totalPaise }]
    : price.lines;
}

export function refundIfCancelled(booking: BookingRow, { heldPaise }: Books, now: number): number {
  if (booking.status === "pending") return heldPaise;
  const { lateRefundPercent } = termsOf(booking);
  return cancellationRefundPaise(
    heldPaise,
    { startsAt: booking.startsAt, movedLate: booking.movedLate === 1, lateRefundPercent },
    now,
  );
}
