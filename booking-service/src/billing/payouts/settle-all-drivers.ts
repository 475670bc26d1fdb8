import type {
  MadePayout,
  PayoutInput,
  PayoutLine,
  PayoutPreview,
  Sides,
} from "@drivesaathi/shared/api/schemas/month-end";
import type { Paging } from "@drivesaathi/shared/api/schemas/paging";
import { lockDrivers } from "../../fleet/driver-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { pageOfList } from "../../platform/page-of-list.ts";
import { refusal } from "../../platform/refusal.ts";
import { versionOf } from "../../platform/version.ts";
import { enterSettlement } from "../finance/pay-driver.ts";
import { listUnsettled } from "../finance/statement-store.ts";
import { countOpenBills } from "../month-end/checklist-store.ts";
import { findPayoutId, insertPayout, requirePayout } from "./payout-store.ts";

/** The latest payout is part of the version, so the same balances can be settled again after it is undone. */
async function readBalances(db: Db): Promise<{ drivers: PayoutLine[]; version: string }> {
  const drivers = await listUnsettled(db);
  const balances = Object.fromEntries(drivers.map(({ id, balancePaise }) => [id, balancePaise]));
  return { drivers, version: versionOf({ ...balances, latest: await findPayoutId(db) }) };
}

function sideOf(drivers: PayoutLine[], sign: 1 | -1): Sides["toPay"] {
  const amounts = drivers.map(({ balancePaise }) => sign * balancePaise).filter((paise) => paise > 0);
  return { drivers: amounts.length, paise: amounts.reduce((sum, paise) => sum + paise, 0) };
}

export async function previewPayout(db: Db, paging: Paging): Promise<PayoutPreview> {
  const { drivers, version } = await readBalances(db);
  return {
    toPay: sideOf(drivers, 1),
    toCollect: sideOf(drivers, -1),
    drivers: pageOfList(drivers, paging),
    openBills: await countOpenBills(db),
    version,
  };
}

/** Two people who confirm one preview take turns at the drivers' locks, and the second finds the first one's payout. */
export function settleAllDrivers(
  { db, now }: Deps,
  staff: Staff,
  { openedVersion: version, reference, onlyToPay }: PayoutInput,
): Promise<MadePayout> {
  return db.transaction().execute(async (tx) => {
    const locked = await readBalances(tx);
    const driverIds = locked.drivers.map(({ id }) => id);
    await lockDrivers(tx, driverIds, []);
    const earlierId = await findPayoutId(tx, version);
    if (earlierId) return { ...(await requirePayout(tx, earlierId)), isNew: false };
    if (locked.version !== version || (await readBalances(tx)).version !== version)
      throw refusal("changed_meanwhile.balances");

    const drivers = locked.drivers.filter(({ balancePaise }) => balancePaise > 0 || !onlyToPay);
    if (drivers.length === 0) throw refusal("not_allowed_now.nobody_to_settle");
    const at = now();
    const payoutId = await insertPayout(tx, { version, reference, at });
    for (const driver of drivers) await enterSettlement(tx, staff, driver, { reference, at, payoutId });
    return { ...(await requirePayout(tx, payoutId)), isNew: true };
  });
}
