import type { DriversPreview } from "@drivesaathi/shared/api/schemas/import";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { readInChildProcess } from "../../platform/import/read-in-child-process.ts";
import { ROWS_SHOWN, reportPreview } from "../../platform/import/report.ts";
import { versionOf } from "../../platform/version.ts";
import { DRIVER_LAYOUT } from "./driver-layout.ts";
import type { DriverPlan, DriverStep } from "./plan-import.ts";
import { planImport } from "./plan-import.ts";

const isRetired = ({ listed }: DriverStep): boolean => Boolean(listed?.retiredAt);
export const versionOfStep = (step: DriverStep): string =>
  versionOf({ id: step.listed?.id, retired: isRetired(step), changes: step.changes });

function updatesOf({ steps }: DriverPlan): DriversPreview["updates"] {
  return steps.flatMap((step) => {
    const { row, listed, changes } = step;
    if (!listed || changes.length === 0) return [];
    const { id: driverId, name, city, phone } = listed;
    return [{ row, driverId, name, city, phone, retired: isRetired(step), changes }];
  });
}

export async function previewDrivers(deps: Deps, staff: Staff, bytes: Buffer): Promise<DriversPreview> {
  const file = await readInChildProcess(DRIVER_LAYOUT, bytes);
  const plan = await planImport(deps.db, staff, file.rows);
  return {
    ...(await reportPreview(deps, "drivers", file, plan, versionOfStep)),
    rows: plan.steps
      .slice(0, ROWS_SHOWN)
      .map((step) => ({ row: step.row, outcome: step.outcome, retired: isRetired(step), ...step.columns })),
    updates: updatesOf(plan),
  };
}
