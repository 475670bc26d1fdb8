import type { Billing } from "@drivesaathi/shared/schemas/bill";
import type { Reach } from "../bookings/with-booking.ts";
import { amend, noteEvent, withBooking } from "../bookings/with-booking.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { readBooks } from "./read-books.ts";

export function saveBilling(deps: Deps, id: string, reach: Reach, billing: Billing): Promise<void> {
  return withBooking(deps, id, reach, async (work) => {
    if ((await readBooks(work.tx, work.booking)).final) {
      throw new Refusal("not_allowed_now", "This bill is closed, and an invoice cannot be changed once it is issued.");
    }
    await amend(work, billing);
    await noteEvent(work, "billing_changed");
  });
}
