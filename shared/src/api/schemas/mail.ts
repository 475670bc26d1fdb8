import { z } from "zod";
import { complaint, emailField, instant } from "./fields.ts";
import { listQuerySchema, pageOf } from "./paging.ts";

const mailSchema = z.object({
  id: z.int(),
  recipient: z.string(),
  subject: z.string(),
  status: z.enum(["waiting", "sent", "failed"]),
  attempts: z.int(),
  lastError: z.string().nullable(),
  createdAt: instant,
});
export type Mail = z.infer<typeof mailSchema>;

export const mailPageSchema = pageOf(mailSchema);

export const mailQuerySchema = listQuerySchema.extend({
  show: z
    .enum(["all", "problems"], complaint("field.from_list"))
    .default("all")
    .describe("`problems`: unsent after at least one failure"),
});
export type MailQuery = z.infer<typeof mailQuerySchema>;

export const contactReceiptSchema = z.object({ ticket: z.string().regex(/^Q-\d{1,9}$/), email: emailField });
export type ContactReceipt = z.infer<typeof contactReceiptSchema>;
