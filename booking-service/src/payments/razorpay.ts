// Razorpay's own SDK has no timeout, and cannot send a refund's idempotency key.

import { createHmac, randomUUID } from "node:crypto";
import { reasonOf } from "@drivesaathi/shared/part-report";
import { z } from "zod";
import { sameSecret } from "../same-secret.ts";
import type { ServiceSettings } from "../settings.ts";
import type { RefundRow } from "./refund-store.ts";

const TIMEOUT_MS = 8000;

export const gatewayPaymentSchema = z.object({
  id: z.string(),
  amount: z.int(),
  currency: z.string(),
  status: z.string(),
});
export type GatewayPayment = z.infer<typeof gatewayPaymentSchema>;

export const gatewayRefundSchema = z.object({
  id: z.string(),
  payment_id: z.string(),
  amount: z.int(),
  status: z.string(),
  /** Our own id, unless the refund was made in Razorpay's dashboard. */
  receipt: z.string().nullish(),
});
export type GatewayRefund = z.infer<typeof gatewayRefundSchema>;

const linkSchema = z.object({
  id: z.string(),
  short_url: z.url({ protocol: /^https?$/ }),
  payments: z.array(z.object({ payment_id: z.string() })).nullish(),
});
type GatewayLink = z.infer<typeof linkSchema>;

const errorSchema = z.object({ error: z.object({ description: z.string() }) });

/** `status` is 0 when no usable answer came, in which case the request may or may not have taken effect. */
export class GatewayError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function isGatewayOn({
  RAZORPAY_KEY_ID,
  RAZORPAY_KEY_SECRET,
  RAZORPAY_WEBHOOK_SECRET,
}: ServiceSettings): boolean {
  return Boolean(RAZORPAY_KEY_ID && RAZORPAY_KEY_SECRET && RAZORPAY_WEBHOOK_SECRET);
}

export function hasTestKeys(settings: ServiceSettings): boolean {
  return isGatewayOn(settings) && Boolean(settings.RAZORPAY_KEY_ID?.startsWith("rzp_test_"));
}

export function isSigned(message: string | Buffer, signature: string, secret: string | undefined): boolean {
  return secret !== undefined && sameSecret(signature, createHmac("sha256", secret).update(message).digest("hex"));
}

async function call<Value>(
  settings: ServiceSettings,
  path: string,
  schema: z.ZodType<Value>,
  body?: object,
  headers?: object,
): Promise<Value> {
  const base = settings.RAZORPAY_BASE_URL.replace(/(\/v1)?\/?$/, "/v1");
  const login = Buffer.from(`${settings.RAZORPAY_KEY_ID}:${settings.RAZORPAY_KEY_SECRET}`).toString("base64");
  try {
    const response = await fetch(`${base}/${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Basic ${login}`, "content-type": "application/json", ...headers },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer: unknown = await response.json();
    if (response.ok) return schema.parse(answer);
    throw new GatewayError(response.status, errorSchema.parse(answer).error.description);
  } catch (error) {
    throw error instanceof GatewayError
      ? error
      : new GatewayError(0, `Razorpay did not answer (${reasonOf(error).slice(0, 100)})`);
  }
}

interface LinkRequest {
  amountPaise: number;
  description: string;
  customer: { name: string; email?: string; contact?: string };
  expiresAt: number;
}

export function createLink(
  settings: ServiceSettings,
  { amountPaise, expiresAt, ...shown }: LinkRequest,
): Promise<GatewayLink> {
  return call(settings, "payment_links", linkSchema, {
    ...shown,
    amount: amountPaise,
    currency: "INR",
    reference_id: randomUUID(),
    notify: { sms: false, email: false },
    expire_by: Math.floor(expiresAt / 1000),
    callback_url: `${settings.SITE_URL}/payments/return`,
    callback_method: "get",
  });
}

export function fetchLink(settings: ServiceSettings, id: string): Promise<GatewayLink> {
  return call(settings, `payment_links/${id}`, linkSchema);
}

export function cancelLink(settings: ServiceSettings, id: string): Promise<unknown> {
  return call(settings, `payment_links/${id}/cancel`, z.unknown(), {});
}

export function fetchPayment(settings: ServiceSettings, id: string): Promise<GatewayPayment> {
  return call(settings, `payments/${encodeURIComponent(id)}`, gatewayPaymentSchema);
}

/** Asked again with the same row, Razorpay answers with the first refund and makes no second. */
export function createRefund(
  settings: ServiceSettings,
  { id, paymentId, amountPaise }: RefundRow,
): Promise<GatewayRefund> {
  const body = { amount: amountPaise, receipt: id };
  return call(settings, `payments/${paymentId}/refund`, gatewayRefundSchema, body, { "X-Refund-Idempotency": id });
}

export function fetchRefund(settings: ServiceSettings, id: string): Promise<GatewayRefund> {
  return call(settings, `refunds/${id}`, gatewayRefundSchema);
}

/** The lightest call that needs the keys. */
export function tryKeys(settings: ServiceSettings): Promise<unknown> {
  return call(settings, "payments?count=1", z.unknown());
}
