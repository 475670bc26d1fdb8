import { HOUR_MS } from "./india-time.ts";
import { formatRupees } from "./money.ts";

export const FULL_REFUND_HOURS = 24;
/** How long a booking that must be paid first holds its driver. Razorpay's links last at least 15. */
export const PAYMENT_HOLD_MINUTES = 20;

export function isLate(startsAt: number, now: number): boolean {
  return now > startsAt - FULL_REFUND_HOURS * HOUR_MS;
}

/** What a customer who cancels now gets back. A trip that they moved at short notice stays a late one. */
export function cancellationRefundPaise(
  paidPaise: number,
  booking: { startsAt: number; movedLate: boolean; freeToCancel: boolean; lateRefundPercent: number },
  now: number,
): number {
  const isCharged = !booking.freeToCancel && (booking.movedLate || isLate(booking.startsAt, now));
  const percent = isCharged ? booking.lateRefundPercent : 100;
  return Math.ceil((paidPaise * percent) / 100);
}

export function describeRefund(paidPaise: number, refundPaise: number): string {
  if (paidPaise <= 0) return "There is nothing to pay.";
  if (refundPaise === 0) return `The ${formatRupees(paidPaise)} that you paid is not refunded at this notice.`;
  const share = refundPaise === paidPaise ? "all" : `${formatRupees(refundPaise)} of the`;
  return `You get back ${share} ${formatRupees(paidPaise)} that you paid, within 5-7 business days.`;
}
