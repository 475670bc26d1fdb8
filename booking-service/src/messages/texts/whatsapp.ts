// Meta's Cloud API.

import type { Language } from "@drivesaathi/shared/i18n/languages";
import { z } from "zod";
import { jsonText } from "../../platform/json-text.ts";
import type { ServiceSettings } from "../../platform/settings.ts";
import type { Queued } from "../outbox-store.ts";
import { callProvider, ProviderError, unreadableAnswer } from "./call-provider.ts";
import { type Template, type TextFacts, variablesOf, whatsAppValues } from "./templates.ts";

/** Rate limits, and faults of their own. */
const PASSING_CODES = [4, 80007, 130429, 131000, 131016, 131056, 131057];

export const whatsAppErrorSchema = z.object({
  code: z.int(),
  message: z.string().optional(),
  title: z.string().optional(),
});

export function describeError({ code, message, title }: z.infer<typeof whatsAppErrorSchema>): string {
  return `WhatsApp: ${message ?? title ?? "error"}${message?.includes(String(code)) ? "" : ` (${code})`}`.slice(0, 300);
}

async function call<Answer>(
  settings: ServiceSettings,
  path: string,
  answer: z.ZodType<Answer>,
  message?: object,
): Promise<Answer> {
  const url = `${settings.WHATSAPP_BASE_URL.replace(/\/$/, "")}/${settings.WHATSAPP_PHONE_ID}${path}`;
  const { status, body } = await callProvider("WhatsApp", url, {
    headers: { Authorization: `Bearer ${settings.WHATSAPP_TOKEN}`, "Content-Type": "application/json" },
    ...(message && { method: "POST", body: JSON.stringify(message) }),
  });
  const answered = jsonText(answer).safeParse(body);
  if (answered.success) return answered.data;
  const error = jsonText(z.object({ error: whatsAppErrorSchema })).safeParse(body).data?.error;
  if (!error) throw unreadableAnswer("WhatsApp", status);
  throw new ProviderError(
    PASSING_CODES.includes(error.code) || status >= 500 ? "busy" : "refused",
    describeError(error),
  );
}

/** Comes back in each status, which can be sooner than the answer to sending. The time tells databases apart. */
export function callbackDataOf({ id, createdAt }: Queued): string {
  return `${id}.${createdAt}`;
}

/** Returns WhatsApp's id for it. */
export async function sendByWhatsApp(
  settings: ServiceSettings,
  text: Queued,
  template: Template,
  facts: TextFacts,
  language: Language,
): Promise<string> {
  const values = whatsAppValues(facts, language);
  const parameters = variablesOf(template, language).map((variable) => ({ type: "text", text: values[variable] }));
  const copyButton = template === "login_code" ? [{ type: "button", sub_type: "url", index: "0", parameters }] : [];
  const { messages } = await call(
    settings,
    "/messages",
    z.object({ messages: z.tuple([z.object({ id: z.string() })]) }),
    {
      messaging_product: "whatsapp",
      to: text.recipient.slice(1),
      type: "template",
      template: {
        name: template,
        language: { code: language },
        components: [{ type: "body", parameters }, ...copyButton],
      },
      biz_opaque_callback_data: callbackDataOf(text),
    },
  );
  return messages[0].id;
}

export async function tryWhatsAppKeys(settings: ServiceSettings): Promise<void> {
  await call(settings, "", z.object({ id: z.string() }));
}
