import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Work } from "../../firm/work.ts";
import type { BookingFacts } from "../booking-facts.ts";
import type { Outgoing } from "../outbox-store.ts";

/** A string is an address. What is false or null is left out. */
export type Line = Phrase | string | false | null;

/** A mail before its words are chosen. */
export interface Draft
  extends Pick<Outgoing, "kind" | "lane" | "language" | "onceKey" | "bookingId" | "documentId" | "usefulUntil"> {
  /** Null for someone who gave no address, and so is not written to. */
  recipient: string | null;
  subject: Phrase;
  /** Paragraphs, each of one line or several. */
  body: (Line | Line[])[];
  calendarOf?: BookingFacts;
}

/** Where notices for the firm go. */
export function firmAddress({ firm, settings }: Work): string {
  return firm.email ?? settings.ADMIN_EMAIL;
}
