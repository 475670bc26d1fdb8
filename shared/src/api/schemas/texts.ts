import { z } from "zod";
import { complaint, instant, line, yesOrNoField } from "./fields.ts";
import { listQuerySchema, pageOf } from "./paging.ts";

// A text is a message to a phone, by WhatsApp or SMS.

export const textMessageSchema = z.object({
  id: z.int(),
  bookingId: z.uuid().nullable(),
  recipient: z.string(),
  subject: z.string(),
  channel: z.enum(["whatsapp", "sms"]),
  status: z
    .enum(["waiting", "sent", "delivered", "read", "failed", "dismissed", "dropped"])
    .describe(
      "`sent`: the provider has taken it. `dismissed`: it failed, and staff have seen to it. `dropped`: outdated or stopped",
    ),
  lastError: z.string().nullable(),
  whatsappError: z.string().nullable().describe("Why it went by SMS instead"),
  canRetry: z.boolean(),
  createdAt: instant,
});
export type TextMessage = z.infer<typeof textMessageSchema>;

export const textPageSchema = pageOf(textMessageSchema);

export const textQuerySchema = listQuerySchema.extend({
  show: z
    .enum(["all", "problems"], complaint("field.from_list"))
    .default("all")
    .describe("`problems`: those that have reached nobody after at least one try"),
});
export type TextQuery = z.infer<typeof textQuerySchema>;

export const consentField = z
  .enum(["none", "agreed", "stopped"])
  .describe("Whether the number gets texts. Only its owner can undo `stopped`");
export type Consent = z.infer<typeof consentField>;

export const consentSchema = z.object({ consent: consentField });

export const textsWantedSchema = z.object({ wanted: yesOrNoField });

export const subscriptionSchema = z.object({ verifyToken: line(500) });

export const smsReportSchema = z.object({ key: line(100), body: z.string().describe("As MSG91 sent it") });
