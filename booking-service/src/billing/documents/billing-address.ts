import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { BookingRow } from "../../bookings/booking-store.ts";

/** From this value, rule 46 of the GST rules wants the address of a customer who has no GSTIN too. */
const ADDRESS_NEEDED_FROM_PAISE = 50_000_00;

/** Whether a tax invoice for this amount has to wait for the customer's address. */
export function lacksAddress(booking: BookingRow, totalPaise: number, firm: Firm): boolean {
  if (!firm.gstin || totalPaise === 0) return false;
  if (booking.billingGstin) return !booking.billingAddress;
  // The total includes tax, so this errs towards asking.
  return totalPaise >= ADDRESS_NEEDED_FROM_PAISE && !booking.billingAddress;
}
