import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { BookingRow } from "../../bookings/booking-store.ts";
import type { Party } from "./document-store.ts";

/** From this value, rule 46 of the GST rules wants the address of a customer who has no GSTIN too. */
const ADDRESS_NEEDED_FROM_PAISE = 50_000_00;

/** Whether a tax invoice for this amount has to wait for its buyer's address. */
export function needsAddress({ gstin, address }: Omit<Party, "name">, totalPaise: number, firm: Firm): boolean {
  if (!firm.gstin || totalPaise === 0 || address) return false;
  // The total includes tax, so this errs towards asking.
  return gstin !== null || totalPaise >= ADDRESS_NEEDED_FROM_PAISE;
}

/** The same for a booking's own invoice, which a trip on credit does not have. */
export function lacksAddress(
  { companyId, billingGstin, billingAddress }: BookingRow,
  totalPaise: number,
  firm: Firm,
): boolean {
  return companyId === null && needsAddress({ gstin: billingGstin, address: billingAddress }, totalPaise, firm);
}
