import { setImmediate as letOthersRun } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { ImportCounts } from "@drivesaathi/shared/api/schemas/import";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import { lockFirm } from "../../firm/firm-store.ts";
import { listTariffs } from "../../firm/tariff-store.ts";
import { missingRates } from "../../fleet/change-tariff.ts";
import type { DriverRow } from "../../fleet/driver-row.ts";
import { editableOf } from "../../fleet/driver-row.ts";
import type { DriverCells } from "../../fleet/import/driver-layout.ts";
import {
  insertDrivers,
  listDriversAfter,
  listDriversWithIds,
  updateDrivers,
  withTripsAfter,
} from "../../fleet/import/import-store.ts";
import { type DriverPlan, planImport } from "../../fleet/import/plan-import.ts";
import { versionOfStep } from "../../fleet/import/preview-import.ts";
import { rateChanges } from "../../fleet/rate-changes.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import type { ImportRow } from "../../platform/import/layout.ts";
import { requirePreview } from "../../platform/import/preview-store.ts";
import { batchesOf, countsOf } from "../../platform/import/report.ts";
import { invalidField, refusal } from "../../platform/refusal.ts";
import { refreshFlags } from "../roster/refresh-flags.ts";

/** `shown` is the version of what the preview said that the row would do. */
type KeptRow = ImportRow<DriverCells> & { shown?: string };

async function carryOut(tx: Db, { steps }: DriverPlan, staff: Staff, at: number): Promise<void> {
  const changing = steps.filter(({ outcome }) => outcome !== "unchanged");
  for (const batch of batchesOf(changing)) {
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
function refuseUnseenChanges(rows: KeptRow[], { steps }: DriverPlan): void {
  const shown = new Map(rows.map(({ row, shown }) => [row, shown]));
  const stale = steps.find(
    (step) => step.outcome !== "unchanged" && shown.get(step.row) && shown.get(step.row) !== versionOfStep(step),
  );
  if (stale) throw refusal("changed_meanwhile.import", { name: stale.columns.name, row: stale.row });
}

/** All that a plan depends on. Bookings change a driver's other columns all the time. */
const planned = (driver: DriverRow): object => ({ ...editableOf(driver, null), retiredAt: driver.retiredAt });

/** Whether someone has added or edited drivers while the plan was made, perhaps from this very file, or removed a tariff. */
async function isOutdated(tx: Db, { steps, lastDriverId }: DriverPlan): Promise<boolean> {
  if ((await listDriversAfter(tx, lastDriverId, 1)).length > 0) return true;
  const tariffs = await listTariffs(tx);
  if (steps.some(({ columns }) => missingRates(tariffs, columns).length > 0)) return true;
  const toUpdate = steps.flatMap(({ listed, outcome }) => (listed && outcome === "updated" ? [listed] : []));
  for (const batch of batchesOf(toUpdate)) {
    const before = new Map(batch.map((driver) => [driver.id, planned(driver)]));
    const current = await listDriversWithIds(tx, [...before.keys()]);
    if (current.some((driver) => !isDeepStrictEqual(planned(driver), before.get(driver.id)))) return true;
  }
  return false;
}

/** All or nothing. The plan is made again, outside the transaction, as drivers may have changed since the preview. */
export async function importDrivers(deps: Deps, staff: Staff, id: string): Promise<ImportCounts> {
  const { db, now } = deps;
  const rows = await requirePreview<KeptRow>(db, "drivers", id, now());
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
  return saved ? countsOf(plan) : importDrivers(deps, staff, id);
}
