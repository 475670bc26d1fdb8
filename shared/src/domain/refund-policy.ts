import { type Phrase, phrase } from "../i18n/phrase.ts";
import { HOUR_MS } from "./india-time.ts";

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

export function refundPhrase(paidPaise: number, refundPaise: number): Phrase {
  if (paidPaise <= 0) return phrase("refund.nothing_paid");
  if (refundPaise === 0) return phrase("refund.none", { paidPaise });
  return refundPaise === paidPaise
    ? phrase("refund.all", { paidPaise })
    : phrase("refund.part", { paidPaise, refundPaise });
}
