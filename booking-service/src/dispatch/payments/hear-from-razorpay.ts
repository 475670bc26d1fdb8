import type { PaymentOutcome, PaymentReturn } from "@drivesaathi/shared/api/schemas/bill";
import { z } from "zod";
import { acceptRefund } from "../../billing/razorpay/accept-refund.ts";
import { fetchPayment, gatewayPaymentSchema, gatewayRefundSchema, isSigned } from "../../billing/razorpay/client.ts";
import { findGatewayEntry } from "../../billing/razorpay/gateway-entries.ts";
import { findPaymentLink } from "../../billing/razorpay/payment-link-store.ts";
import { listRefunds } from "../../billing/razorpay/refund-store.ts";
import { disputeSchema, reportDispute } from "../../billing/razorpay/report-dispute.ts";
import { requireBooking } from "../../bookings/booking-store.ts";
import { SYSTEM } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { bookingPath } from "../../platform/private-links.ts";
import { type Refusal, refusal } from "../../platform/refusal.ts";
import { acceptPayment } from "./accept-payment.ts";

const entity = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  z
    .object({ entity: schema })
    .transform((wrapped) => wrapped.entity)
    .optional();

const eventSchema = z.object({
  payload: z.object({
    payment_link: entity(z.object({ id: z.string() })),
    payment: entity(gatewayPaymentSchema),
    refund: entity(gatewayRefundSchema),
    dispute: entity(disputeSchema),
  }),
});

const unsigned = (): Refusal => refusal("bad_signature");

function readEvent(body: Buffer): z.infer<typeof eventSchema> | undefined {
  try {
    return eventSchema.parse(JSON.parse(body.toString()));
  } catch {
    return undefined;
  }
}

/** A signed event that is not about us is accepted too: Razorpay switches off a webhook that keeps failing. */
export async function receiveWebhook(deps: Deps, body: Buffer, signature: string): Promise<void> {
  if (!isSigned(body, signature, deps.settings.RAZORPAY_WEBHOOK_SECRET)) throw unsigned();
  const { payment_link, payment, refund, dispute } = readEvent(body)?.payload ?? {};
  const link = payment_link && (await findPaymentLink(deps.db, payment_link.id));
  if (link && payment && !(await findGatewayEntry(deps.db, payment.id))) {
    // An event shows the payment as it was, perhaps a day ago. It has to do only when Razorpay cannot be asked.
    const current = await fetchPayment(deps.settings, payment.id).catch(() => undefined);
    if (current || !payment.amount_refunded) await acceptPayment(deps, link, current ?? { ...payment, refunds: [] });
  }
  if (refund) await acceptRefund(deps, refund);
  if (dispute) await reportDispute(deps, dispute);
}

/** The customer's way back names no amount, so Razorpay is asked for the payment itself. */
export async function receiveReturn(deps: Deps, query: PaymentReturn): Promise<PaymentOutcome> {
  const { db, settings } = deps;
  const {
    razorpay_payment_id: paymentId,
    razorpay_payment_link_id: linkId,
    razorpay_payment_link_status: status,
  } = query;
  const message = [linkId, query.razorpay_payment_link_reference_id, status, paymentId].join("|");
  const link =
    isSigned(message, query.razorpay_signature, settings.RAZORPAY_KEY_SECRET) && (await findPaymentLink(db, linkId));
  if (!link) throw unsigned();

  const payment = status === "paid" && (await fetchPayment(settings, paymentId).catch(() => undefined));
  if (payment) await acceptPayment(deps, link, payment);

  const isEntered = await findGatewayEntry(db, paymentId);
  const booking = await requireBooking(db, SYSTEM, link.bookingId);
  const path = link.forGuest || booking.accountId ? bookingPath(settings, booking, link.forGuest === 1) : "/";
  if (!isEntered) return { path, outcome: "unknown" };
  if (booking.status === "cancelled") return { path, outcome: "refunded" };
  if ((await listRefunds(db, booking.id)).some((refund) => refund.paymentId === paymentId))
    return { path, outcome: "unneeded" };
  return { path, outcome: booking.status === "confirmed" ? "confirmed" : "paid" };
}
