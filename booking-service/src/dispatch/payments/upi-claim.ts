// A UPI payment tells us nothing, so the driver says that it was made, and staff who can see the bank confirm it.

import type { UpiVerdict } from "@drivesaathi/shared/api/schemas/job";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logMoney } from "../../billing/ledger/log-money.ts";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import { recordEvent } from "../../bookings/history-store.ts";
import { amend, withBooking } from "../../bookings/with-booking.ts";
import type { JobHolder, Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { notNow, withJob } from "../trips/job-link.ts";
import { receivePayment } from "./receive-payment.ts";

export function claimUpi(deps: Deps, actor: JobHolder, amountPaise: number): Promise<void> {
  return withJob(deps, actor, async (work, stage, earlier) => {
    const { tx, booking, firm } = work;
    if (earlier || (stage !== "ended" && stage !== "closed")) throw notNow();
    if (amountPaise === booking.upiClaimPaise) return;
    if (amountPaise > 0) {
      if (!firm.upiId) throw refusal("not_allowed_now.no_upi");
      const duePaise = Math.max(0, (await readLedger(tx, booking)).payablePaise);
      if (amountPaise !== duePaise) throw refusal("amount_changed.upi", { duePaise });
    }
    await amend(work, { upiClaimPaise: amountPaise });
    await recordEvent(
      work,
      "upi_claimed",
      amountPaise > 0 ? phrase("history.amount", { amountPaise }) : phrase("history.upi_withdrawn"),
    );
  });
}

export function judgeUpiClaim(
  deps: Deps,
  actor: Staff,
  id: string,
  { amountPaise, received, reference }: UpiVerdict,
): Promise<void> {
  return withBooking(deps, { actor, id }, async (before) => {
    if (amountPaise === 0 || amountPaise !== before.booking.upiClaimPaise) throw refusal("not_allowed_now.upi_changed");
    const work = await amend(before, { upiClaimPaise: 0 });
    if (received) return receivePayment(work, { method: "upi", amountPaise, reference });
    const amount = phrase("history.amount", { amountPaise });
    await recordEvent(work, "upi_denied", amount);
    await logMoney(work, phrase("log.upi_denied"), amount);
  });
}
