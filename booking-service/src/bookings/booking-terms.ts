import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { Terms } from "@drivesaathi/shared/domain/bill";
import { priceTrip } from "@drivesaathi/shared/domain/bill";
import { DEFAULT_FIRM } from "@drivesaathi/shared/domain/default-firm";
import { pick } from "../platform/pick.ts";
import type { BookingRow } from "./booking-store.ts";

/** What a booking copies from the firm's settings, so that a later change does not reach it. */
type BookingTerms = Terms & Pick<Firm, "lateRefundPercent" | "gstPercent" | "sac">;

export function termsToCopy(firm: Firm, terms: Terms): BookingTerms {
  return {
    ...pick(terms, ["dailyDutyHours", "overtimeGraceMinutes", "overtimePercent", "nightChargePaise"]),
    ...pick(terms, ["dailyAllowancePaise", "tariff", "agreedPaise", "monthlyPaise", "discountPercent"]),
    ...pick(firm, ["lateRefundPercent", "gstPercent", "sac"]),
  };
}

/** For a booking stored before a term existed. */
const FALLBACK = termsToCopy(DEFAULT_FIRM, { ...DEFAULT_FIRM, dailyDutyHours: 12, overtimePercent: 0 });

export function termsOf({ termsJson }: Pick<BookingRow, "termsJson">): BookingTerms {
  return { ...FALLBACK, ...JSON.parse(termsJson) };
}

/** What the booking comes to if it runs as booked. */
export function quoteOf(booking: BookingRow): number {
  return priceTrip(booking, termsOf(booking), booking, booking).totalPaise;
}

/** What a booking's `priceVersion` covers. */
export function agreementOf(booking: BookingRow): { agreedPaise: number | null } {
  return { agreedPaise: termsOf(booking).agreedPaise ?? null };
}

/** What its `payerVersion` covers. */
export function payerOf(booking: BookingRow): Pick<BookingRow, "companyId" | "companyReference"> {
  return pick(booking, ["companyId", "companyReference"]);
}
