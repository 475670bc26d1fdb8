import { z } from "zod";
import { isGstin, stateOfGstin } from "../../domain/gst.ts";
import type { EntryKind, Method } from "../../domain/ledger.ts";
import { DIRECT_METHODS, ENTRY_KINDS, METHOD_LABELS } from "../../domain/ledger.ts";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { PAISE_PER_RUPEE } from "../../domain/money.ts";
import { stateName } from "../../domain/states.ts";
import {
  complaint,
  gstinField,
  instant,
  line,
  MAX_INT32,
  numeric,
  orNull,
  requiredLine,
  wholeNumber,
} from "./fields.ts";
import { phraseSchema } from "./phrase.ts";
import { openedVersionShape } from "./version.ts";

const MOST_LARGE_PAISE = 100_000_000 * PAISE_PER_RUPEE;
const LARGE_RANGE = complaint("field.large_amount", { mostPaise: MOST_LARGE_PAISE });
const AMOUNT_RANGE = complaint("field.amount");
const amount = z
  .number(AMOUNT_RANGE)
  .int(AMOUNT_RANGE)
  .min(0, AMOUNT_RANGE)
  .max(1_000_000 * PAISE_PER_RUPEE, AMOUNT_RANGE);
export const paiseField = numeric(amount);
const positivePaise = numeric(amount.min(1, complaint("field.amount_zero")));

/** For a month's worth of trips. */
export const largePaiseField = numeric(
  z.number(LARGE_RANGE).int(LARGE_RANGE).min(0, LARGE_RANGE).max(MOST_LARGE_PAISE, LARGE_RANGE),
);

export const billingShape = {
  billingName: orNull(line(MAX_LENGTH.name)),
  billingAddress: orNull(line(MAX_LENGTH.place)),
  billingState: orNull(z.string().refine(stateName, complaint("field.state"))).describe("Its two-digit GST code"),
  billingGstin: gstinField,
};
export type Billing = z.infer<z.ZodObject<typeof billingShape>>;

export function checkBilling({ billingState, billingGstin }: Billing, context: z.RefinementCtx): void {
  const registeredIn = billingGstin && isGstin(billingGstin) && stateOfGstin(billingGstin);
  if (!registeredIn || !billingState || registeredIn === billingState) return;
  context.addIssue({
    code: "custom",
    path: ["billingState"],
    message: complaint("field.gstin_state", { state: stateName(registeredIn) ?? registeredIn }),
  });
}

/** Who the invoice is made out to. All of it is optional. */
export const billingSchema = z.object({ ...billingShape, ...openedVersionShape }).superRefine(checkBilling);
export type BillingEdit = z.infer<typeof billingSchema>;

/** In any request that can leave a booking overpaid. */
export const agreedRefundShape = {
  refundPaise: paiseField
    .optional()
    .describe("The most that this may send back through Razorpay. Refused, with the amount, if it would send more"),
};
export const agreedRefundSchema = z.object(agreedRefundShape);

export const entrySchema = z.object({
  id: z.int(),
  kind: z.enum(Object.keys(ENTRY_KINDS) as EntryKind[]).exclude(["tds"]),
  method: z.enum(Object.keys(METHOD_LABELS) as Method[]).nullable(),
  amountPaise: z.int().describe("Negative when it corrects an earlier entry"),
  bookingId: z.uuid().nullable(),
  driverId: z.int().nullable(),
  reference: z.string(),
  reversible: z.boolean(),
  at: instant,
});
export type Entry = z.infer<typeof entrySchema>;

export const billSchema = z.object({
  final: z.boolean().describe("False while it is a quote, or staff have still to close it"),
  lines: z.array(z.object({ label: z.string(), phrase: phraseSchema, paise: z.int() })),
  totalPaise: z.int(),
  paidPaise: z.int().describe("Less what has been refunded"),
  refundingPaise: z.int().describe("On its way back through Razorpay"),
  duePaise: z.int().describe("Negative when the firm owes the customer"),
  uncreditedPaise: z.int().describe("Refunded in Razorpay's dashboard and not yet taken off the bill. It is not due"),
  upiClaimPaise: z.int().describe("What the driver says was paid by UPI. It is due until staff confirm it"),
  payableOnline: z.boolean(),
  needsAddress: z.boolean().describe("Whether the invoice waits for a billing address"),
  payments: z.array(entrySchema).describe("And refunds"),
  discounts: z.array(entrySchema),
  documents: z.array(z.object({ id: z.int(), title: z.string(), number: z.string() })),
});
export type Bill = z.infer<typeof billSchema>;

const once = requiredLine(100).describe("Any unique text. Sent again, it changes nothing more");

/** Money that changed hands outside Razorpay. */
export const transferSchema = z.object({
  amountPaise: positivePaise,
  method: z.enum(DIRECT_METHODS, complaint("field.method")),
  reference: line(MAX_LENGTH.name).default(""),
  requestKey: once,
});
export type Transfer = z.infer<typeof transferSchema>;

export const billClosingSchema = z.object({
  totalPaise: wholeNumber(0, MAX_INT32).optional().describe("The total that staff saw. Refused if it has changed"),
  ...agreedRefundShape,
});
export type BillClosing = z.infer<typeof billClosingSchema>;

export const discountSchema = billClosingSchema.extend({
  amountPaise: positivePaise,
  reason: requiredLine(MAX_LENGTH.name),
  requestKey: once,
});
export type Discount = z.infer<typeof discountSchema>;

export const agreedPriceSchema = z.object({
  agreedPaise: paiseField.nullable().describe("Null goes back to the booking's own rates"),
  ...openedVersionShape,
  ...agreedRefundShape,
});
export type AgreedPrice = z.infer<typeof agreedPriceSchema>;

export const chargeSchema = z.object({
  label: requiredLine(MAX_LENGTH.billLine),
  amountPaise: positivePaise,
  requestKey: once,
});
export type Charge = z.infer<typeof chargeSchema>;

export const paymentLinkSchema = z.object({ url: z.url().describe("Razorpay's page for the amount due") });
export type PaymentLink = z.infer<typeof paymentLinkSchema>;

/** The query string with which Razorpay sends a customer back. */
export const paymentReturnSchema = z.object({
  razorpay_payment_id: line(100),
  razorpay_payment_link_id: line(100),
  razorpay_payment_link_reference_id: line(100),
  razorpay_payment_link_status: line(100),
  razorpay_signature: line(100),
});
export type PaymentReturn = z.infer<typeof paymentReturnSchema>;

export const paymentOutcomeSchema = z.object({
  path: z.string().describe("The booking's page on the site"),
  outcome: z.enum(["confirmed", "paid", "refunded", "unneeded", "unknown"]),
});
export type PaymentOutcome = z.infer<typeof paymentOutcomeSchema>;

export const webhookSchema = z.object({ body: z.string().describe("The raw bytes, in base64"), signature: line(200) });
