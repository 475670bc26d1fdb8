import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Transfer } from "@drivesaathi/shared/api/schemas/bill";
import type { Settlement } from "@drivesaathi/shared/api/schemas/finance";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { lockDriver } from "../../fleet/driver-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { versionOf } from "../../platform/version.ts";
import { appendEntry } from "../ledger/entry-store.ts";
import { findLastSettlement, requireDriverBalance } from "./statement-store.ts";

export function giveAdvance(
  { db, now }: Deps,
  staff: Account,
  driverId: number,
  { requestKey, ...advance }: Transfer,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockDriver(tx, driverId);
    await appendEntry(tx, {
      ...advance,
      kind: "advance",
      driverId,
      onceKey: `advance ${driverId} ${requestKey}`,
      actorId: staff.id,
      at: now(),
    });
  });
}

/** Records that the balance has changed hands, whichever way it ran. */
export function settleDriver({ db, now }: Deps, staff: Account, driverId: number, seen: Settlement): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockDriver(tx, driverId);
    const settled = await findLastSettlement(tx, driverId);
    if (seen.openedVersion && seen.openedVersion !== versionOf({ settlementId: settled?.id })) {
      const detail = settled
        ? `${formatRupees(Math.abs(settled.amountPaise))} was already marked as settled on ${formatAdminDateTime(settled.at)}.`
        : "Its last settlement has been undone since you opened it.";
      throw new Refusal("changed_meanwhile", detail);
    }
    const { balancePaise } = await requireDriverBalance(tx, driverId);
    if (balancePaise !== 0 && balancePaise !== seen.balancePaise) {
      throw new Refusal(
        "amount_changed",
        `The balance has changed to ${formatRupees(balancePaise)}. Please look at it again.`,
      );
    }
    await appendEntry(tx, {
      kind: "settlement",
      amountPaise: balancePaise,
      driverId,
      reference: seen.reference,
      actorId: staff.id,
      at: now(),
    });
  });
}
