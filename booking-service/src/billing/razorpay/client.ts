// Razorpay's own SDK has no timeout, and cannot send a refund's idempotency key.

import { createHmac, randomUUID } from "node:crypto";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import { z } from "zod";
import type { ServiceSettings } from "../../platform/settings.ts";
import type { RefundRow } from "./refund-store.ts";

const TIMEOUT_MS = 8000;
const LONGEST_PAGE = 100;

export const gatewayPaymentSchema = z.object({
  id: z.string(),
  amount: z.int(),
  currency: z.string(),
  status: z.string(),
  captured: z.boolean().nullish(),
  /** Part of `amount` when the account passes Razorpay's fee on to the customer. */
  fee: z.int().nullish(),
  amount_refunded: z.int().nullish(),
});
export type GatewayPayment = z.infer<typeof gatewayPaymentSchema> & { refunds: GatewayRefund[] };

export const gatewayRefundSchema = z.object({
  id: z.string(),
  payment_id: z.string(),
  amount: z.int(),
  status: z.string(),
  /** Our own id, unless the refund was made in Razorpay's dashboard. */
  receipt: z.string().nullish(),
  created_at: z.int().nullish(),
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

/** Razorpay answered, and said no. A test account's limit on links comes as a 429, but waiting does not lift it. */
export function isRefusal(error: unknown): error is GatewayError {
  return (
    error instanceof GatewayError && ([400, 401, 403].includes(error.status) || /test mode limit/i.test(error.message))
  );
}

export function isRateLimit(error: unknown): boolean {
  return error instanceof GatewayError && error.status === 429;
}

/** The answer about anything that was made with other keys, as test mode's are to live mode. */
export function isUnknownId(error: unknown): boolean {
  return isRefusal(error) && /id provided does not exist/i.test(error.message);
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
    if (response.ok) return schema.parse(await response.json());
    const refusal = errorSchema.safeParse(await response.json().catch(() => null));
    if (refusal.success) throw new GatewayError(response.status, refusal.data.error.description);
    // Some proxy on the way wrote this, so only its request to slow down counts.
    throw new GatewayError(response.status === 429 ? 429 : 0, `Razorpay did not answer (status ${response.status})`);
  } catch (error) {
    throw error instanceof GatewayError
      ? error
      : new GatewayError(0, `Razorpay did not answer (${reasonOf(error).slice(0, 100)})`);
  }
}

interface LinkRequest {
  amountPaise: number;
  description: string;
  expiresAt: number;
  returnUrl: string;
}

/** It names no customer: Razorpay refuses some real names and numbers, and its page asks for them again anyway. */
export function createLink(
  settings: ServiceSettings,
  { amountPaise, description, expiresAt, returnUrl }: LinkRequest,
): Promise<GatewayLink> {
  return call(settings, "payment_links", linkSchema, {
    description,
    amount: amountPaise,
    currency: "INR",
    reference_id: randomUUID(),
    notify: { sms: false, email: false },
    expire_by: Math.floor(expiresAt / 1000),
    callback_url: returnUrl,
    callback_method: "get",
  });
}

export function fetchLink(settings: ServiceSettings, id: string): Promise<GatewayLink> {
  return call(settings, `payment_links/${id}`, linkSchema);
}

export function cancelLink(settings: ServiceSettings, id: string): Promise<unknown> {
  return call(settings, `payment_links/${id}/cancel`, z.unknown(), {});
}

async function fetchRefundList(settings: ServiceSettings, path: string, filter = ""): Promise<GatewayRefund[]> {
  const pageSchema = z.object({ items: z.array(gatewayRefundSchema) });
  const refunds: GatewayRefund[] = [];
  for (;;) {
    const { items } = await call(settings, `${path}?count=${LONGEST_PAGE}&skip=${refunds.length}${filter}`, pageSchema);
    refunds.push(...items);
    // Razorpay lists the newest first.
    if (items.length < LONGEST_PAGE) return refunds.reverse();
  }
}

export function fetchRefundsOf(settings: ServiceSettings, paymentId: string): Promise<GatewayRefund[]> {
  return fetchRefundList(settings, `payments/${encodeURIComponent(paymentId)}/refunds`);
}

export function fetchRefundsSince(settings: ServiceSettings, since: number): Promise<GatewayRefund[]> {
  return fetchRefundList(settings, "refunds", `&from=${Math.floor(since / 1000)}`);
}

export async function fetchPayment(settings: ServiceSettings, id: string): Promise<GatewayPayment> {
  const payment = await call(settings, `payments/${encodeURIComponent(id)}`, gatewayPaymentSchema);
  return { ...payment, refunds: payment.amount_refunded ? await fetchRefundsOf(settings, id) : [] };
}

/**
 * Asked again with the same key and body, Razorpay answers with the first refund and makes no second. So the body
 * must not change between releases.
 */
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
