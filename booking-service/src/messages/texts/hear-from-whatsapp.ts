import { createHmac } from "node:crypto";
import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import type { Updateable } from "kysely";
import { z } from "zod";
import type { OutboxTable } from "../../platform/database/gateway-tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { jsonText } from "../../platform/json-text.ts";
import { refusal } from "../../platform/refusal.ts";
import { isWhatsAppOn } from "../../platform/settings.ts";
import type { Queued } from "../outbox-store.ts";
import { hearReply } from "./consent-store.ts";
import { afterFailure } from "./send-due-texts.ts";
import { changeText } from "./text-store.ts";
import { callbackDataOf, describeError, whatsAppErrorSchema } from "./whatsapp.ts";

const providerId = z.string().regex(/^[ -~]{1,200}$/);

const statusSchema = z.object({
  id: providerId,
  status: z.enum(["sent", "delivered", "read", "failed"]),
  biz_opaque_callback_data: z.string().optional(),
  errors: z.array(whatsAppErrorSchema).optional(),
});
type Status = z.infer<typeof statusSchema>;

const replySchema = z.object({
  id: providerId,
  from: z.string().regex(/^\d{8,15}$/),
  timestamp: z.coerce.number().int(),
  text: z.object({ body: z.string() }).optional(),
  button: z.object({ payload: z.string() }).optional(),
});

/** One that we cannot read must not lose the rest of its batch. */
function thoseThatAre<Item>(schema: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .default([])
    .transform((items) => items.flatMap((item) => schema.safeParse(item).data ?? []));
}

const changeSchema = z.object({
  value: z.object({
    metadata: z.object({ phone_number_id: z.string() }).optional(),
    statuses: thoseThatAre(statusSchema),
    messages: thoseThatAre(replySchema),
  }),
});
const batchSchema = jsonText(z.object({ entry: thoseThatAre(z.object({ changes: thoseThatAre(changeSchema) })) }));

/** Statuses repeat and come in any order, so a text only moves forward. */
function afterStatus(deps: Deps, text: Queued, { id, status, errors }: Status): Updateable<OutboxTable> | undefined {
  const answered = { providerId: id, unanswered: 0, lastError: null };
  if (status === "read" || status === "delivered")
    return text.status === "read"
      ? undefined
      : { ...answered, status, channel: "whatsapp", whatsappError: null, body: "" };
  const isAwaited = text.unanswered > 0 && text.status !== "dropped";
  if (text.channel !== "whatsapp" || (text.providerId ?? id) !== id) return undefined;
  if (status === "sent") return isAwaited ? { ...answered, status } : undefined;
  if (!isAwaited && text.status !== "sent") return undefined;
  return {
    ...answered,
    ...afterFailure(deps, text, errors?.[0] ? describeError(errors[0]) : "WhatsApp could not deliver it"),
  };
}

function hearStatus(deps: Deps, status: Status): Promise<void> {
  const ours = /^(\d{1,15})\.\d+$/.exec(status.biz_opaque_callback_data ?? "");
  return changeText(deps.db, ours ? { id: Number(ours[1]) } : { providerId: status.id }, (text) =>
    ours && ours[0] !== callbackDataOf(text) ? undefined : afterStatus(deps, text, status),
  );
}

const STOP = /^(please|pls)?(stop(all|messages|promotions|please|pls)?|unsubscribe|बंद(करो|करें)?)$/;
const START = /^(start|unstop|शुरू(करो|करें)?)$/;

/** Undefined for anything else, such as "stop at the gate". */
function wantsTexts(typed: string): boolean | undefined {
  const word = typed.toLowerCase().replace(/[^\p{L}\p{M}]/gu, "");
  return STOP.test(word) || START.test(word) ? START.test(word) : undefined;
}

export function checkSubscription({ settings }: Deps, token: string): void {
  if (!isWhatsAppOn(settings) || !sameSecret(token, settings.WHATSAPP_VERIFY_TOKEN ?? ""))
    throw refusal("not_permitted.verify_token");
}

export async function hearFromWhatsApp(deps: Deps, body: Buffer, signature: string): Promise<void> {
  const { db, now, settings } = deps;
  const expected = createHmac("sha256", settings.WHATSAPP_APP_SECRET ?? "")
    .update(body)
    .digest("hex");
  if (!isWhatsAppOn(settings) || !sameSecret(signature, `sha256=${expected}`)) throw refusal("bad_signature.whatsapp");

  const changes = batchSchema.safeParse(body.toString()).data?.entry.flatMap((entry) => entry.changes) ?? [];
  for (const { metadata, statuses, messages } of changes.map(({ value }) => value)) {
    // The same app may serve other numbers.
    if (metadata && metadata.phone_number_id !== settings.WHATSAPP_PHONE_ID) continue;
    for (const status of statuses) await hearStatus(deps, status);
    for (const { id: replyId, timestamp: replyAt, from, text, button } of messages) {
      const wanted = wantsTexts(text?.body ?? button?.payload ?? "");
      if (wanted !== undefined)
        await db.transaction().execute((tx) => hearReply(tx, { phone: `+${from}`, wanted, replyId, replyAt }, now()));
    }
  }
}
