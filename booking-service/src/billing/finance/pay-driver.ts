import type { Transfer } from "@drivesaathi/shared/api/schemas/bill";
import type { DriverBalance, Settlement } from "@drivesaathi/shared/api/schemas/finance";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Insertable } from "kysely";
import { logChanges } from "../../firm/change-log-store.ts";
import { lockDriver } from "../../fleet/driver-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { EntriesTable } from "../../platform/database/money-tables.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { versionOf } from "../../platform/version.ts";
import { appendEntry } from "../ledger/entry-store.ts";
import { amountPhrase } from "../ledger/log-money.ts";
import { findLastSettlement, requireDriverBalance } from "./statement-store.ts";

async function enterOnStatement(tx: Db, staff: Staff, summary: Phrase, entry: Insertable<EntriesTable>): Promise<void> {
  if (await appendEntry(tx, { ...entry, actorId: staff.account.id }))
    await logChanges(tx, staff, entry.at, { topic: "money", summary, details: [amountPhrase(entry)] });
}

export function giveAdvance(
  { db, now }: Deps,
  staff: Staff,
  driverId: number,
  { requestKey, ...advance }: Transfer,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { name } = await lockDriver(tx, driverId);
    const onceKey = `advance ${driverId} ${requestKey}`;
    await enterOnStatement(tx, staff, phrase("log.advance", { name }), {
      ...advance,
      kind: "advance",
      driverId,
      onceKey,
      at: now(),
    });
  });
}

/** Call it under the driver's lock. */
export function enterSettlement(
  tx: Db,
  staff: Staff,
  { id, name, balancePaise }: Pick<DriverBalance, "id" | "name" | "balancePaise">,
  details: Pick<Insertable<EntriesTable>, "reference" | "at" | "payoutId">,
): Promise<void> {
  const entry = { ...details, kind: "settlement", amountPaise: balancePaise, driverId: id } as const;
  return enterOnStatement(tx, staff, phrase("log.settled", { name }), entry);
}

/** Records that the balance has changed hands, whichever way it ran. */
export function settleDriver({ db, now }: Deps, staff: Staff, driverId: number, seen: Settlement): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { name } = await lockDriver(tx, driverId);
    const settled = await findLastSettlement(tx, driverId);
    if (seen.openedVersion && seen.openedVersion !== versionOf({ settlementId: settled?.id })) {
      if (!settled) throw refusal("changed_meanwhile.unsettled");
      throw refusal("changed_meanwhile.settled", { amountPaise: Math.abs(settled.amountPaise), settledAt: settled.at });
    }
    const { balancePaise } = await requireDriverBalance(tx, driverId);
    if (balancePaise !== 0 && balancePaise !== seen.balancePaise)
      throw refusal("amount_changed.balance", { balancePaise });
    await enterSettlement(tx, staff, { id: driverId, name, balancePaise }, { reference: seen.reference, at: now() });
  });
}
