import type { BookingRow } from "../../bookings/booking-store.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { accountIdOf } from "../../platform/actor.ts";
import { lacksAddress } from "../documents/billing-address.ts";
import { appendReversal, isReversible, listBookingEntries } from "./entry-store.ts";

/** The changes that make a cancellation charge or a no-show charge the whole of a booking's bill. */
export function keepCharge({ booking, firm }: BookingWork, keptPaise: number): Pick<BookingRow, "keptPaise" | "flag"> {
  return { keptPaise, flag: lacksAddress(booking, keptPaise, firm) ? "no_address" : null };
}

/** A discount was given on one price, and does not carry over when a booking is called off or brought back. */
export async function withdrawDiscounts({ tx, booking, actor, at }: BookingWork): Promise<void> {
  for (const entry of await listBookingEntries(tx, booking.id)) {
    if (entry.kind === "discount" && isReversible(entry))
      await appendReversal(tx, entry, accountIdOf(actor), at, "No longer applies");
  }
}
