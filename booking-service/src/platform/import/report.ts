import type { FieldReasons } from "@drivesaathi/shared/api/schemas/fields";
import type { ImportChange, ImportCounts, ImportPreview } from "@drivesaathi/shared/api/schemas/import";
import type { ImportError } from "@drivesaathi/shared/api/schemas/problem";
import { type ImportField, type ImportKind, importColumnsOf } from "@drivesaathi/shared/domain/import-columns";
import { english } from "@drivesaathi/shared/i18n/english";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import type { ReadFile, RowError } from "./layout.ts";
import { keepPreview } from "./preview-store.ts";

/** How many rows an import reads or writes with one statement. */
export const BATCH = 500;
export const ROWS_SHOWN = 20;
const ERRORS_SHOWN = 200;

export interface Step {
  row: number;
  outcome: keyof ImportCounts;
}

/** What each row of a file would do, or why it cannot. */
export interface Plan<Each extends Step> {
  steps: Each[];
  errors: RowError[];
}

export function batchesOf<Item>(items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, index) =>
    items.slice(index * BATCH, (index + 1) * BATCH),
  );
}

export function countsOf({ steps }: Plan<Step>): ImportCounts {
  const counts = { added: 0, updated: 0, unchanged: 0 };
  for (const { outcome } of steps) counts[outcome]++;
  return counts;
}

/** In the order of the columns. A reason that is no column's is about the whole row. */
export function errorsIn(kind: ImportKind, row: number, reasons: FieldReasons): RowError[] {
  const headings = new Map(importColumnsOf(kind).map(([field, { heading }]) => [field, heading]));
  return [...new Set([...headings.keys(), ...Object.keys(reasons)])].flatMap((field) =>
    reasons[field] ? [{ row, column: headings.get(field) ?? "", reason: reasons[field] }] : [],
  );
}

/** Compares two records that have been put in words. What `after` leaves out is not compared. */
export function listChanges<Kind extends ImportKind>(
  kind: Kind,
  before: Partial<Record<ImportField<Kind>, string>>,
  after: Partial<Record<ImportField<Kind>, string>>,
): ImportChange[] {
  return importColumnsOf(kind).flatMap(([field, { heading }]) => {
    const [from = "", to = from] = [before, after].map((words) => words[field as ImportField<Kind>]);
    return from === to ? [] : [{ column: heading, from, to }];
  });
}

function wordErrors(errors: RowError[]): ImportError[] {
  return errors
    .toSorted((first, second) => first.row - second.row)
    .slice(0, ERRORS_SHOWN)
    .map(({ reason, ...place }) => ({ ...place, message: english(reason) }));
}

/** What every preview says. A file without errors is kept, each row with what `shownOf` says that its step showed. */
export async function reportPreview<Each extends Step>(
  { db, now }: Deps,
  kind: ImportKind,
  file: ReadFile<object>,
  plan: Plan<Each>,
  shownOf: (step: Each) => unknown,
): Promise<ImportPreview> {
  const errors = [...file.errors, ...plan.errors];
  const shown = new Map(plan.steps.map((step) => [step.row, shownOf(step)]));
  const rows = file.rows.map((row) => ({ ...row, shown: shown.get(row.row) }));
  return {
    ...countsOf(plan),
    id: errors.length > 0 ? null : await keepPreview(db, kind, JSON.stringify(rows), now()),
    errorCount: errors.length,
    errors: wordErrors(errors),
    ignoredColumns: file.ignoredColumns,
  };
}

/** For a save. Its preview had no errors, so these have come up since. */
export function refuseIfErrors(errors: RowError[]): void {
  const rowErrors = wordErrors(errors);
  if (!rowErrors[0]) return;
  const reason = phrase("changed_meanwhile.rows", { count: errors.length, row: rowErrors[0].row });
  throw new Refusal("changed_meanwhile", reason, { rowErrors });
}
