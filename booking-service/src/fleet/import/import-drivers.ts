import { setImmediate as letOthersRun } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { ImportCounts, ImportPreview } from "@drivesaathi/shared/api/schemas/driver-import";
import { refreshFlags } from "../../dispatch/roster/refresh-flags.ts";
import { lockFirm } from "../../firm/firm-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField, Refusal } from "../../platform/refusal.ts";
import { versionOf } from "../../platform/version.ts";
import {
  BATCH,
  insertDrivers,
  listDriversAfter,
  listDriversWithIds,
  requireStashedRows,
  stashRows,
  updateDrivers,
  withTripsAfter,
} from "./import-store.ts";
import { countsOf, type Plan, planImport, type Step } from "./plan-import.ts";
import { readInChildProcess } from "./read-in-child-process.ts";
import type { ImportRow } from "./read-rows.ts";

/** `shown` is the version of what the preview said that the row would do. */
type StashedRow = ImportRow & { shown?: string };

const isRetired = ({ listed }: Step): boolean => Boolean(listed?.retiredAt);
const versionOfStep = (step: Step): string =>
  versionOf({ id: step.listed?.id, retired: isRetired(step), changes: step.changes });

async function stash(db: Db, rows: ImportRow[], { steps }: Plan, now: number): Promise<string> {
  const shown = new Map(steps.map((step) => [step.row, versionOfStep(step)]));
  const stashed: StashedRow[] = rows.map((row) => ({ ...row, shown: shown.get(row.row) }));
  return stashRows(db, JSON.stringify(stashed), now);
}

function updatesOf({ steps }: Plan): ImportPreview["updates"] {
  return steps.flatMap((step) => {
    const { row, listed, changes } = step;
    if (!listed || changes.length === 0) return [];
    const { id: driverId, name, city, phone } = listed;
    return [{ row, driverId, name, city, phone, retired: isRetired(step), changes }];
  });
}

export async function previewImport({ db, now }: Deps, bytes: Buffer): Promise<ImportPreview> {
  const file = await readInChildProcess(bytes);
  const plan = await planImport(db, file.rows);
  const errors = [...file.errors, ...plan.errors].sort((first, second) => first.row - second.row);
  return {
    ...countsOf(plan),
    id: errors.length > 0 ? null : await stash(db, file.rows, plan, now()),
    errorCount: errors.length,
    errors: errors.slice(0, 200),
    ignoredColumns: file.ignoredColumns,
    rows: plan.steps
      .slice(0, 20)
      .map((step) => ({ row: step.row, outcome: step.outcome, retired: isRetired(step), ...step.columns })),
    updates: updatesOf(plan),
  };
}

async function carryOut(tx: Db, { steps }: Plan, actor: Account, at: number): Promise<void> {
  const changing = steps.filter(({ outcome }) => outcome !== "unchanged");
  for (let start = 0; start < changing.length; start += BATCH) {
    const batch = changing.slice(start, start + BATCH);
    const added = batch.flatMap(({ listed, columns }) => (listed ? [] : [columns]));
    const updated = batch.flatMap(({ listed, columns }) => (listed ? [{ ...columns, id: listed.id }] : []));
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

/** A row that has nothing left to do passes, so that saving twice is harmless. */
function refuseUnseenChanges(rows: StashedRow[], { steps }: Plan): void {
  const shown = new Map(rows.map(({ row, shown }) => [row, shown]));
  const stale = steps.find(
    (step) => step.outcome !== "unchanged" && shown.get(step.row) && shown.get(step.row) !== versionOfStep(step),
  );
  if (!stale) return;
  const whom = `${stale.columns.name}, in row ${stale.row},`;
  throw new Refusal(
    "changed_meanwhile",
    `${whom} has been changed since the preview. Choose the file again to see how.`,
  );
}

/** Whether someone has added or edited drivers while the plan was made, perhaps from this very file. */
async function isOutdated(tx: Db, { steps, lastDriverId }: Plan): Promise<boolean> {
  if ((await listDriversAfter(tx, lastDriverId)).length > 0) return true;
  const toUpdate = steps.flatMap(({ listed, outcome }) => (listed && outcome === "updated" ? [listed] : []));
  for (let start = 0; start < toUpdate.length; start += BATCH) {
    const planned = new Map(toUpdate.slice(start, start + BATCH).map((driver) => [driver.id, driver]));
    const current = await listDriversWithIds(tx, [...planned.keys()]);
    if (current.some((driver) => !isDeepStrictEqual(driver, planned.get(driver.id)))) return true;
  }
  return false;
}

/** All or nothing. The plan is made again, outside the transaction, as drivers may have changed since the preview. */
export async function saveImport(deps: Deps, actor: Account, id: string): Promise<ImportCounts> {
  const { db, now } = deps;
  const rows: StashedRow[] = JSON.parse(await requireStashedRows(db, id, now()));
  const plan = await planImport(db, rows);
  const [error] = plan.errors;
  if (error) throw invalidField("file", `Row ${error.row}: ${error.message}`);
  refuseUnseenChanges(rows, plan);

  const saved = await db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    if (await isOutdated(tx, plan)) return false;
    await carryOut(tx, plan, actor, now());
    return true;
  });
  return saved ? countsOf(plan) : saveImport(deps, actor, id);
}
