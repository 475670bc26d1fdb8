import type { BillingEdit } from "@drivesaathi/shared/schemas/bill";
import { billingOf } from "../bookings/booking-store.ts";
import type { Reach } from "../bookings/with-booking.ts";
import { amend, noteEvent, withBooking } from "../bookings/with-booking.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { refuseIfStale } from "../version.ts";
import { balanceBooks } from "./balance-books.ts";
import { keepCharge } from "./keep-charge.ts";
import { readBooks } from "./read-books.ts";

export function saveBilling(
  deps: Deps,
  id: string,
  reach: Reach,
  { openedVersion, ...billing }: BillingEdit,
): Promise<void> {
  return withBooking(deps, id, reach, async (work) => {
    const { booking } = work;
    if ((await readBooks(work.tx, booking)).final) {
      throw new Refusal("not_allowed_now", "This bill is closed, and an invoice cannot be changed once it is issued.");
    }
    refuseIfStale(openedVersion, billingOf(booking), billing);
    const saved = await amend(work, billing);
    await noteEvent(work, "billing_changed");
    if (booking.flag === "no_address") await balanceBooks(await amend(saved, keepCharge(saved, booking.keptPaise)));
  });
}
