import type { CompanyKind } from "@drivesaathi/shared/api/schemas/company";
import type { SeriesRule } from "@drivesaathi/shared/api/schemas/series-rule";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Selectable } from "kysely";
import type { BookingsTable } from "../platform/database/tables.ts";

export type BookingFacts = Selectable<BookingsTable> & {
  driverName: string;
  driverLinkVersion: number;
  driverLanguage: Language | null;
};

/** What a use case says of a booking, with whatever else its news needs. */
export interface About {
  booking: BookingFacts;
  aboutMoney?: Phrase;
}

/** What has happened to a series, from one of its days on. */
export interface SeriesNews {
  kind: "booked" | "changed" | "ended";
  rule: SeriesRule;
  /** A day that is typical of it, and whose page lists the others. */
  booking: BookingFacts;
  fromAt: number;
  /** Those to come, from then on. */
  days: BookingFacts[];
  skippedDates: string[];
  monthlyPaise: number | undefined;
}

/** The same for one of its drivers. */
export interface DutyNews {
  kind: "new" | "changed" | "cancelled";
  booking: BookingFacts;
  fromAt: number;
  count: number;
}

/** A month's invoice, or a note against one. `booking` is one of its trips. */
export interface CompanyDocument extends About {
  company: { kind: CompanyKind; name: string; email: string | null };
  id: number;
  series: string;
  title: string;
  number: string;
  totalPaise: number;
  dueAt?: number;
}
