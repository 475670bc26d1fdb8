import type { BillsClosing, ClosedBills } from "@drivesaathi/shared/api/schemas/open-bills";
import { english } from "@drivesaathi/shared/i18n/english";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { closeBill } from "../../billing/desk-money.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";

/** Each in a transaction of its own. Nobody has been shown a refund here, so a bill that would send one is left. */
export async function closeBills(deps: Deps, staff: Staff, { bills }: BillsClosing): Promise<ClosedBills> {
  const outcome: ClosedBills = { closed: [], alreadyClosed: [], left: [] };
  for (const { id, totalPaise } of bills) {
    try {
      const wasOpen = await closeBill(deps, staff, id, { totalPaise, refundPaise: 0 });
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
