import { MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import type { Updateable } from "kysely";
import type { OutboxTable } from "../../platform/database/gateway-tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { canText, isSmsOn, isWhatsAppOn } from "../../platform/settings.ts";
import { emptyLane, retryDelayOf } from "../empty-lane.ts";
import { leaseDue, type Queued } from "../outbox-store.ts";
import { ProviderError } from "./call-provider.ts";
import { sendBySms } from "./msg91.ts";
import { unseal } from "./sealed-facts.ts";
import type { Template } from "./templates.ts";
import { changeText, DROPPED, OUTDATED } from "./text-store.ts";
import { sendByWhatsApp } from "./whatsapp.ts";

type Changes = Updateable<OutboxTable>;

const AT_ONCE = 8;
/** How long a status may take to say that a text did go, when sending it got no answer. Also the lease. */
const STATUS_WAIT_MS = { "urgent text": 30_000, text: 2 * MINUTE_MS };

const SEND = { whatsapp: sendByWhatsApp, sms: sendBySms };

/** What becomes of a text that its channel has not delivered: it goes by SMS, or it has reached nobody. */
export function afterFailure({ settings }: Deps, text: Queued, reason: string): Changes {
  if (text.usefulUntil === OUTDATED) return DROPPED;
  if (text.channel === "sms" || !isSmsOn(settings)) return { status: "failed", lastError: reason };
  const afresh = { status: "waiting", attempts: 0, unanswered: 0, providerId: null, lastError: null } as const;
  return { ...afresh, channel: "sms", whatsappError: reason, dueAt: text.createdAt };
}

function afterError(deps: Deps, text: Queued, error: unknown): Changes {
  const lastError = reasonOf(error);
  const outcome = error instanceof ProviderError ? error.outcome : "refused";
  // Its lease runs on, which gives a status the time to come.
  if (outcome === "unknown") return { lastError };
  const changes = afterFailure(deps, text, lastError);
  const waits = outcome === "busy" && changes.status === "failed";
  return { ...(waits ? { lastError, dueAt: deps.now() + retryDelayOf(text) } : changes), unanswered: 0 };
}

/** A translation may be unregistered, unapproved or paused. A refusal is sure that nothing went, so English goes instead. */
async function sendInItsLanguage({ settings, log }: Deps, channel: keyof typeof SEND, text: Queued): Promise<string> {
  const sendIn = (language: Language): Promise<string> =>
    SEND[channel](settings, text, text.kind as Template, unseal(settings, text.body), language);
  const language = text.language ?? "en";
  try {
    return await sendIn(language);
  } catch (error) {
    if (language === "en" || !(error instanceof ProviderError) || error.outcome !== "refused") throw error;
    log.warn({ template: text.kind, language, reason: error.message }, "a text is tried in English instead");
    return sendIn("en");
  }
}

/** Tries a leased text, and returns what to make of it as it then is. */
async function attempt(deps: Deps, text: Queued): Promise<(current: Queued) => Changes> {
  const { settings, now } = deps;
  // Neither provider can tell a repeat, so what may have gone is never sent the same way again.
  if (text.unanswered > 1)
    return (current) => afterFailure(deps, current, text.lastError ?? "We stopped while sending it");
  if (now() >= (text.usefulUntil ?? 0)) {
    const lastError = text.usefulUntil !== OUTDATED && (text.lastError ?? text.whatsappError);
    return () => (lastError ? { status: "failed", lastError, unanswered: 0 } : DROPPED);
  }
  const channel = text.channel === "sms" ? "sms" : "whatsapp";
  try {
    if (!(channel === "sms" ? isSmsOn : isWhatsAppOn)(settings)) throw new Error("Its provider is no longer set up");
    const providerId = await sendInItsLanguage(deps, channel, text);
    return () => ({ status: "sent", providerId, unanswered: 0, lastError: null });
  } catch (error) {
    return (current) => afterError(deps, current, error);
  }
}

async function send(deps: Deps, text: Queued): Promise<void> {
  const outcome = await attempt(deps, text);
  // A status may have got there first.
  await changeText(deps.db, { id: text.id }, (current) =>
    current.status === "waiting" && current.channel === text.channel && current.attempts === text.attempts
      ? outcome(current)
      : undefined,
  );
}

export async function sendTextsIn(lane: "text" | "urgent text", deps: Deps, stop?: AbortSignal): Promise<void> {
  const { db, now, settings } = deps;
  const lease = (): Promise<Queued | undefined> => leaseDue(db, lane, now(), now() + STATUS_WAIT_MS[lane]);
  if (canText(settings)) await emptyLane(deps, { atOnce: AT_ONCE, lease, send: (text) => send(deps, text) }, stop);
}
