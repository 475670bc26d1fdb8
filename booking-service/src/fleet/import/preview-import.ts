import type { ImportPreview } from "@drivesaathi/shared/api/schemas/driver-import";
import { MAX_IMPORT_BYTES } from "@drivesaathi/shared/domain/limits";
import { english } from "@drivesaathi/shared/i18n/english";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField } from "../../platform/refusal.ts";
import { versionOf } from "../../platform/version.ts";
import { stashRows } from "./import-store.ts";
import { countsOf, type Plan, planImport, type Step } from "./plan-import.ts";
import { readInChildProcess } from "./read-in-child-process.ts";
import type { ImportRow } from "./read-rows.ts";

/** `shown` is the version of what the preview said that the row would do. */
export type StashedRow = ImportRow & { shown?: string };

const isRetired = ({ listed }: Step): boolean => Boolean(listed?.retiredAt);
export const versionOfStep = (step: Step): string =>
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

export async function previewImport({ db, now }: Deps, staff: Staff, bytes: Buffer): Promise<ImportPreview> {
  if (bytes.length > MAX_IMPORT_BYTES) throw invalidField("file", "import.too_large");
  const file = await readInChildProcess(bytes);
  const plan = await planImport(db, staff, file.rows);
  const errors = [...file.errors, ...plan.errors].sort((first, second) => first.row - second.row);
  return {
    ...countsOf(plan),
    id: errors.length > 0 ? null : await stash(db, file.rows, plan, now()),
    errorCount: errors.length,
    errors: errors.slice(0, 200).map(({ reason, ...place }) => ({ ...place, message: english(reason) })),
    ignoredColumns: file.ignoredColumns,
    rows: plan.steps
      .slice(0, 20)
      .map((step) => ({ row: step.row, outcome: step.outcome, retired: isRetired(step), ...step.columns })),
    updates: updatesOf(plan),
  };
}
