import { english } from "@drivesaathi/shared/i18n/english";
import { languageAmong } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Work } from "../../firm/work.ts";
import type { Db } from "../../platform/database/tables.ts";
import { isSmsOn, isWhatsAppOn, type ServiceSettings } from "../../platform/settings.ts";
import type { BookingFacts } from "../booking-facts.ts";
import { enqueue, wasQueued } from "../outbox-store.ts";
import { findCustomersNumber, findDriversNumber } from "./recipient-store.ts";
import { seal } from "./sealed-facts.ts";
import { TEMPLATES } from "./templates.ts";
import { acceptanceKeyOf, type TextDraft } from "./text-messages.ts";
import { outdateTexts } from "./text-store.ts";

export function firstChannel(settings: ServiceSettings, bySms = false): "whatsapp" | "sms" {
  return isWhatsAppOn(settings) && !(bySms && isSmsOn(settings)) ? "whatsapp" : "sms";
}

export async function isDriverTexted({ tx, firm }: Work, driverId: number): Promise<boolean> {
  return firm.texting && (await findDriversNumber(tx, driverId)) !== undefined;
}

/** Whether they chose the driver, or have been texted the name. */
export async function customerKnowsDriver(tx: Db, booking: BookingFacts): Promise<boolean> {
  return !booking.anyDriver || wasQueued(tx, acceptanceKeyOf(booking));
}

async function numberOf(db: Db, to: TextDraft["to"]): Promise<string | undefined> {
  if ("phone" in to) return to.phone;
  return "driverId" in to ? findDriversNumber(db, to.driverId) : findCustomersNumber(db, to.customerOf);
}

/** Each driver of a booking has news of their own. */
function topicOf({ template, to }: Pick<TextDraft, "template" | "to">): string {
  return TEMPLATES[template].topic + ("driverId" in to ? ` ${to.driverId}` : "");
}

/** Once a driver has declined, the offer is no news to them. */
export function dropTextsOfJob(tx: Db, { id, driverId }: { id: string; driverId: number }): Promise<void> {
  return outdateTexts(tx, { bookingId: id }, [topicOf({ template: "job_new", to: { driverId } })]);
}

export async function queueText({ tx, settings, firm, at }: Work, draft: TextDraft): Promise<void> {
  const { template, to, facts, bookingId, onceKey, usefulUntil } = draft;
  if (onceKey && (await wasQueued(tx, onceKey))) return;
  const recipient = await numberOf(tx, to);
  const topic = topicOf(draft);
  // Also when the new one is for nobody, as the old one may be for a mistyped number.
  const topics = template === "booking_cancelled" ? [topic, TEMPLATES.driver_accepted.topic] : [topic];
  await outdateTexts(tx, bookingId ? { bookingId } : { recipient: recipient ?? "" }, topics);
  if (!recipient || usefulUntil <= at) return;

  const text = {
    ...{ kind: template, topic, recipient, bookingId, onceKey, usefulUntil },
    language: languageAmong(firm.languages, draft.language),
    channel: firstChannel(settings, draft.bySms),
    lane: TEMPLATES[template].urgent ? ("urgent text" as const) : ("text" as const),
    subject: english(phrase("text.name", { template })),
    body: seal(settings, facts),
  };
  await enqueue(tx, [text], at);
}
