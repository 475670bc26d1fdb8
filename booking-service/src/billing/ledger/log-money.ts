import type { Method } from "@drivesaathi/shared/domain/ledger";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { logChanges } from "../../firm/change-log-store.ts";
import { isStaff } from "../../platform/actor.ts";

export function amountPhrase({ amountPaise, method }: { amountPaise: number; method?: Method | null }): Phrase {
  return method ? phrase("history.transfer", { amountPaise, method }) : phrase("history.amount", { amountPaise });
}

/** Tells the owners' log, if it is staff who have done this to a booking's money. */
export async function logMoney(
  { tx, actor, at, booking }: BookingWork,
  summary: Phrase,
  ...details: Phrase[]
): Promise<void> {
  if (isStaff(actor)) await logChanges(tx, actor, at, { topic: "money", summary, details, bookingId: booking.id });
}
