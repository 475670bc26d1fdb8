import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Selectable } from "kysely";
import type { BookingsTable } from "../platform/database/tables.ts";

export type BookingFacts = Selectable<BookingsTable> & { driverName: string; driverLinkVersion: number };

/** What a use case says of a booking, with whatever else its news needs. */
export interface About {
  booking: BookingFacts;
  aboutMoney?: Phrase;
}
