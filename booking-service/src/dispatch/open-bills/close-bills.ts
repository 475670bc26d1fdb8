import type { BillsClosing, ClosedBills } from "@drivesaathi/shared/api/schemas/open-bills";
import { english } from "@drivesaathi/shared/i18n/english";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { issueBill } from "../../billing/desk-money.ts";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import { type BookingWork, withBooking } from "../../bookings/with-booking.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal, refusal } from "../../platform/refusal.ts";

async function closeAsSeen(work: BookingWork, seen: { totalPaise: number; duePaise?: number }): Promise<boolean> {
  const { totalPaise, duePaise } = await readLedger(work.tx, work.booking);
  const isLessPaid = totalPaise === seen.totalPaise && duePaise > (seen.duePaise ?? duePaise);
  if (isLessPaid && work.booking.billClosedAt === null)
    throw refusal("amount_changed.balance", { balancePaise: duePaise });
  return issueBill(work, seen.totalPaise);
}

/** Each in a transaction of its own. Nobody has been shown a refund here, so a bill that would send one is left. */
export async function closeBills(deps: Deps, staff: Staff, { bills }: BillsClosing): Promise<ClosedBills> {
  const outcome: ClosedBills = { closed: [], alreadyClosed: [], left: [] };
  for (const { id, ...seen } of bills) {
    try {
      const wasOpen = await withBooking(deps, { actor: staff, id, refundPaise: 0 }, (work) => closeAsSeen(work, seen));
      outcome[wasOpen ? "closed" : "alreadyClosed"].push(id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refundPaise = error.particulars.toAccept?.refundPaise;
      const reason = refundPaise ? phrase("not_allowed_now.close_alone", { refundPaise }) : error.reason;
      outcome.left.push({ id, reason, detail: english(reason) });
    }
  }
  return outcome;
}
