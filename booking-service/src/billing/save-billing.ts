import type { BillingEdit } from "@drivesaathi/shared/api/schemas/bill";
import { billingOf } from "../bookings/booking-store.ts";
import { recordEvent } from "../bookings/history-store.ts";
import { amend, withBooking } from "../bookings/with-booking.ts";
import type { Actor } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { refusal } from "../platform/refusal.ts";
import { refuseIfStale } from "../platform/version.ts";
import { balanceLedger } from "./ledger/balance-ledger.ts";
import { keepCharge } from "./ledger/keep-charge.ts";
import { readLedger } from "./ledger/read-ledger.ts";

export function saveBilling(
  deps: Deps,
  actor: Actor,
  id: string,
  { openedVersion, ...billing }: BillingEdit,
): Promise<void> {
  return withBooking(deps, { actor, id }, async (work) => {
    const { booking } = work;
    if (booking.companyId) throw refusal("not_allowed_now.on_credit");
    if ((await readLedger(work.tx, booking)).final) {
      throw refusal("not_allowed_now.invoice_issued");
    }
    refuseIfStale(openedVersion, billingOf(booking), billing);
    const saved = await amend(work, billing);
    await recordEvent(work, "billing_changed");
    if (booking.flag === "no_address") await balanceLedger(await amend(saved, keepCharge(saved, booking.keptPaise)));
  });
}
