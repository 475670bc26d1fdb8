import type { BillingEdit } from "@drivesaathi/shared/api/schemas/bill";
import { billingOf } from "../bookings/booking-store.ts";
import type { Reach } from "../bookings/with-booking.ts";
import { amend, noteEvent, withBooking } from "../bookings/with-booking.ts";
import type { Deps } from "../platform/deps.ts";
import { Refusal } from "../platform/refusal.ts";
import { refuseIfStale } from "../platform/version.ts";
import { balanceLedger } from "./ledger/balance-ledger.ts";
import { keepCharge } from "./ledger/keep-charge.ts";
import { readLedger } from "./ledger/read-ledger.ts";

export function saveBilling(
  deps: Deps,
  id: string,
  reach: Reach,
  { openedVersion, ...billing }: BillingEdit,
): Promise<void> {
  return withBooking(deps, id, reach, async (work) => {
    const { booking } = work;
    if ((await readLedger(work.tx, booking)).final) {
      throw new Refusal("not_allowed_now", "This bill is closed, and an invoice cannot be changed once it is issued.");
    }
    refuseIfStale(openedVersion, billingOf(booking), billing);
    const saved = await amend(work, billing);
    await noteEvent(work, "billing_changed");
    if (booking.flag === "no_address") await balanceLedger(await amend(saved, keepCharge(saved, booking.keptPaise)));
  });
}
