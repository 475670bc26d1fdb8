import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import { isCalledOff, type TripStep } from "@drivesaathi/shared/domain/booking-status";
import { languageAmong } from "@drivesaathi/shared/i18n/languages";
import type { Work } from "../../firm/work.ts";
import type { BookingFacts } from "../booking-facts.ts";
import { isDriverTexted } from "./queue-text.ts";
import { findCustomersNumber } from "./recipient-store.ts";
import { type Template, whatsAppValues, wordingOf } from "./templates.ts";
import { type TextDraft, toCustomer, toDriver } from "./text-messages.ts";

const FOR_DRIVER = { new: "job_new", moved: "job_changed", cancelled: "job_cancelled" } as const;

function forCustomer(booking: BookingFacts, step: TripStep | null): Template | undefined {
  if (booking.status === "cancelled") return "booking_cancelled";
  if (booking.companyId && booking.status !== "confirmed") return undefined;
  if (isCalledOff(booking) || booking.billClosedAt !== null) return "bill_ready";
  if (step === null) return undefined;
  if (step === "ended") return "trip_ended";
  if (step === "reached") return "driver_arrived";
  if (step === "booked" && booking.flag) return "driver_in_doubt";
  if (booking.jobNews === "new" && booking.jobVersion > 0 && !booking.anyDriver) return "driver_changed";
  if (booking.jobNews === "moved") return "booking_changed";
  return step === "booked" || step === "driving" ? "booking_confirmed" : "driver_accepted";
}

export function wordsOf({ firm }: Work, draft: TextDraft): string {
  const language = languageAmong(firm.languages, draft.language);
  return wordingOf(draft.template, language, firm.brand, whatsAppValues(draft.facts, language));
}

/** The text that each side would have had last, for staff to send from their own WhatsApp. */
export async function latestNews(
  work: Work,
  booking: BookingFacts,
  { step, amountPaise }: { step: TripStep | null; amountPaise: number },
): Promise<BookingWithHistory["toTell"]> {
  const word = (draft: TextDraft): string => wordsOf(work, { ...draft, facts: { ...draft.facts, amountPaise } });
  const [customers, drivers] = [forCustomer(booking, step), booking.jobNews && FOR_DRIVER[booking.jobNews]];
  return {
    customer: {
      text: customers ? word(toCustomer(work, customers, booking)) : null,
      automatic: work.firm.texting && (await findCustomersNumber(work.tx, booking)) !== undefined,
    },
    driver: {
      text: drivers && word(toDriver(work, drivers, booking)),
      automatic: await isDriverTexted(work, booking.driverId),
    },
  };
}
