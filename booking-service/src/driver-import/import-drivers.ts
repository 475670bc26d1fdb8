import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Account } from "@drivesaathi/shared/schemas/account";
import type { ImportCounts, ImportPreview } from "@drivesaathi/shared/schemas/driver-import";
import { refreshFlags } from "../bookings/refresh-flags.ts";
import type { Db } from "../database/tables.ts";
import type { Deps } from "../deps.ts";
import { lockFirm } from "../firm/firm-store.ts";
import { invalidField } from "../refusal.ts";
import {
  BATCH,
  insertDrivers,
  listDriversAfter,
  requireStashedRows,
  stashRows,
  updateDrivers,
  withTripsAfter,
} from "./import-store.ts";
import { countsOf, type Plan, planImport } from "./plan-import.ts";
import { readApart } from "./read-apart.ts";

export async function previewImport({ db, now }: Deps, bytes: Buffer): Promise<ImportPreview> {
  const file = await readApart(bytes);
  const plan = await planImport(db, file.rows);
  const errors = [...file.errors, ...plan.errors].sort((first, second) => first.row - second.row);
  return {
    ...countsOf(plan),
    id: errors.length > 0 ? null : await stashRows(db, JSON.stringify(file.rows), now()),
    errorCount: errors.length,
    errors: errors.slice(0, 200),
    ignoredColumns: file.ignoredColumns,
    rows: plan.steps.slice(0, 20).map(({ row, outcome, columns }) => ({ row, outcome, ...columns })),
  };
}

async function carryOut(tx: Db, { steps }: Plan, actor: Account, at: number): Promise<void> {
  const changing = steps.filter(({ outcome }) => outcome !== "unchanged");
  for (let start = 0; start < changing.length; start += BATCH) {
    const batch = changing.slice(start, start + BATCH);
    const added = batch.flatMap(({ id, columns }) => (id ? [] : [columns]));
    const updated = batch.flatMap(({ id, columns }) => (id ? [{ ...columns, id }] : []));
    if (added.length > 0) await insertDrivers(tx, added);
    if (updated.length > 0) {
      await updateDrivers(tx, updated);
      // A new licence expiry can fall before a trip.
      for (const id of await withTripsAfter(
        tx,
        updated.map((driver) => driver.id),
        at,
      ))
        await refreshFlags(tx, id, actor, at);
    }
    await letOthersRun();
  }
}

/** All or nothing. The plan is made again, outside the transaction, as drivers may have changed since the preview. */
export async function saveImport(deps: Deps, actor: Account, id: string): Promise<ImportCounts> {
  const { db, now } = deps;
  const plan = await planImport(db, JSON.parse(await requireStashedRows(db, id, now())));
  const [error] = plan.errors;
  if (error) throw invalidField("file", `Row ${error.row}: ${error.message}`);

  const saved = await db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    // Someone has added drivers meanwhile, perhaps from this very file.
    if ((await listDriversAfter(tx, plan.lastDriverId)).length > 0) return false;
    await carryOut(tx, plan, actor, now());
    return true;
  });
  return saved ? countsOf(plan) : saveImport(deps, actor, id);
}
