import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Selectable } from "kysely";
import type { Work } from "../firm/work.ts";
import type { BookingsTable } from "../platform/database/tables.ts";
import type { OutgoingMail } from "./outbox-store.ts";

/** A string is an address. What is false or null is left out. */
export type Line = Phrase | string | false | null;

/** A mail before its words are chosen. */
export interface Draft extends Pick<OutgoingMail, "kind" | "onceKey" | "bookingId" | "documentId" | "usefulUntil"> {
  /** Null for someone who gave no address, and so is not written to. */
  recipient: string | null;
  subject: Phrase;
  /** Paragraphs, each of one line or several. */
  body: (Line | Line[])[];
  calendarOf?: BookingFacts;
}

export type BookingFacts = Selectable<BookingsTable> & { driverName: string };

/** Where notices for the firm go. */
export function firmAddress({ firm, settings }: Work): string {
  return firm.email ?? settings.ADMIN_EMAIL;
}
