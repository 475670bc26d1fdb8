import { setImmediate as letOthersRun } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { ImportCounts } from "@drivesaathi/shared/api/schemas/driver-import";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import { lockFirm } from "../../firm/firm-store.ts";
import {
  BATCH,
  insertDrivers,
  listDriversAfter,
  listDriversWithIds,
  requireStashedRows,
  updateDrivers,
  withTripsAfter,
} from "../../fleet/import/import-store.ts";
import { countsOf, type Plan, planImport } from "../../fleet/import/plan-import.ts";
import { type StashedRow, versionOfStep } from "../../fleet/import/preview-import.ts";
import { rateChanges } from "../../fleet/rate-changes.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField, refusal } from "../../platform/refusal.ts";
import { refreshFlags } from "./refresh-flags.ts";

async function carryOut(tx: Db, { steps }: Plan, staff: Staff, at: number): Promise<void> {
  const changing = steps.filter(({ outcome }) => outcome !== "unchanged");
  for (let start = 0; start < changing.length; start += BATCH) {
    const batch = changing.slice(start, start + BATCH);
    const added = batch.flatMap(({ listed, columns }) => (listed ? [] : [columns]));
    const updated = batch.flatMap(({ listed, columns }) => (listed ? [{ ...columns, id: listed.id }] : []));
    if (added.length > 0) await insertDrivers(tx, added);
    if (updated.length > 0) {
      await updateDrivers(tx, updated);
      // A new licence expiry or city can take a driver from a trip.
      for (const id of await withTripsAfter(
        tx,
        updated.map((driver) => driver.id),
        at,
      ))
        await refreshFlags(tx, id, staff, at);
    }
    await logChanges(
      tx,
      staff,
      at,
      ...batch.flatMap(({ listed, columns }) => (listed ? rateChanges(listed, columns) : [])),
    );

    await letOthersRun();
  }
}

/** A row that has nothing left to do passes, so that saving twice is harmless. */
function refuseUnseenChanges(rows: StashedRow[], { steps }: Plan): void {
  const shown = new Map(rows.map(({ row, shown }) => [row, shown]));
  const stale = steps.find(
    (step) => step.outcome !== "unchanged" && shown.get(step.row) && shown.get(step.row) !== versionOfStep(step),
  );
  if (stale) throw refusal("changed_meanwhile.import", { name: stale.columns.name, row: stale.row });
}

/** Every booking changes these, and no plan depends on them. */
const ROTA = { turn: 0, earlierTurn: 0, latestJobId: null };

/** Whether someone has added or edited drivers while the plan was made, perhaps from this very file. */
async function isOutdated(tx: Db, { steps, lastDriverId }: Plan): Promise<boolean> {
  if ((await listDriversAfter(tx, lastDriverId)).length > 0) return true;
  const toUpdate = steps.flatMap(({ listed, outcome }) => (listed && outcome === "updated" ? [listed] : []));
  for (let start = 0; start < toUpdate.length; start += BATCH) {
    const planned = new Map(toUpdate.slice(start, start + BATCH).map((driver) => [driver.id, driver]));
    const current = await listDriversWithIds(tx, [...planned.keys()]);
    if (current.some((driver) => !isDeepStrictEqual({ ...driver, ...ROTA }, { ...planned.get(driver.id), ...ROTA })))
      return true;
  }
  return false;
}

/** All or nothing. The plan is made again, outside the transaction, as drivers may have changed since the preview. */
export async function saveImport(deps: Deps, staff: Staff, id: string): Promise<ImportCounts> {
  const { db, now } = deps;
  const rows: StashedRow[] = JSON.parse(await requireStashedRows(db, id, now()));
  const plan = await planImport(db, staff, rows);
  const [error] = plan.errors;
  if (error) throw invalidField("file", "import.row", { row: error.row, reason: error.reason });
  refuseUnseenChanges(rows, plan);

  const saved = await db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    if (await isOutdated(tx, plan)) return false;
    await carryOut(tx, plan, staff, now());
    const count = countsOf(plan).added;
    if (count > 0) await logChanges(tx, staff, now(), { topic: "rates", summary: phrase("log.imported", { count }) });
    return true;
  });
  return saved ? countsOf(plan) : saveImport(deps, staff, id);
}
