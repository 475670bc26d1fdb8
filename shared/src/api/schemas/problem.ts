import { z } from "zod";
import { phraseSchema } from "./phrase.ts";

const PROBLEM_CODES = [
  "invalid_input",
  "unreadable_request",
  "body_too_large",
  "login_required",
  "invalid_credentials",
  "staff_only",
  "not_permitted",
  "not_found",
  "email_taken",
  "too_many_attempts",
  "driver_unavailable",
  "driver_busy",
  "no_driver_free",
  "price_changed",
  "booking_limit_reached",
  "request_key_reused",
  "not_cancellable",
  "not_allowed_now",
  "driver_exists",
  "customer_exists",
  "account_blocked",
  "link_expired",
  "last_staff",
  "wrong_code",
  "name_needed",
  "bad_signature",
  "amount_changed",
  "changed_meanwhile",
  "payment_required",
  "unavailable",
  "unanswered",
  "internal_error",
] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];

export const rowErrorSchema = z.object({
  row: z.int().describe("As a spreadsheet numbers it"),
  column: z.string(),
  message: z.string(),
});
export type ImportError = z.infer<typeof rowErrorSchema>;

/** An RFC 9457 problem. Programs branch on `code`; `detail` is a sentence fit to show a person. */
export const problemSchema = z.object({
  title: z.string(),
  status: z.int(),
  code: z.enum(PROBLEM_CODES),
  detail: z.string(),
  reason: phraseSchema.optional(),
  fieldErrors: z.record(z.string(), z.string()).optional(),
  fieldReasons: z.record(z.string(), phraseSchema).optional(),
  earliestStart: z.iso.datetime().optional().describe("With `no_driver_free`: when someone next is"),
  rowErrors: z.array(rowErrorSchema).optional().describe("The first 200 rows that now stop an import from being saved"),
  toAccept: z
    .record(z.string(), z.int())
    .optional()
    .describe("The amounts that `detail` states. To accept them, send the request again with these fields"),
});
export type Problem = z.infer<typeof problemSchema>;

export type Particulars = Pick<Problem, "fieldReasons" | "toAccept" | "earliestStart" | "rowErrors">;
