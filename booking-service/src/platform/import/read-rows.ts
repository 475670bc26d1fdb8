import { type FieldReasons, fieldReasonsOf } from "@drivesaathi/shared/api/schemas/fields";
import { importColumnsOf } from "@drivesaathi/shared/domain/import-columns";
import { MAX_IMPORT_ROWS } from "@drivesaathi/shared/domain/limits";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { invalidField } from "../refusal.ts";
import { type Header, readAsHeader, type Table } from "./find-header.ts";
import type { Layout, ReadFile } from "./layout.ts";
import { problemWithCell, tidyCell } from "./read-cells.ts";
import { readCsv } from "./read-csv.ts";
import { readWorkbook } from "./read-workbook.ts";
import { errorsIn } from "./report.ts";

function readRow<Details extends object>(
  layout: Layout<Details>,
  cells: string[],
  { grid, header }: Table,
): { details: Details } | { reasons: FieldReasons } {
  const input: Record<string, unknown> = {};
  const unreadable: FieldReasons = {};
  for (const [field, { required }] of importColumnsOf(layout.kind)) {
    const position = header.columns.get(field) ?? -1;
    const cell = cells[position];
    const reading = cell
      ? (problemWithCell(cell) ?? layout.cells[field]?.read(cell, grid[header.index]?.[position] ?? ""))
      : undefined;
    if (reading && "value" in reading) input[field] = reading.value;
    else if (reading) unreadable[field] = reading.reason;
    else if (required) unreadable[field] = phrase("field.required");
  }
  const parsed = layout.schema.safeParse(input);
  if (!parsed.success || Object.keys(unreadable).length > 0)
    return { reasons: { ...(parsed.error && fieldReasonsOf(parsed.error)), ...unreadable } };
  return { details: Object.fromEntries(Object.entries(parsed.data).filter(([field]) => field in input)) as Details };
}

/** The kind of file is told from its bytes, as names are often wrong. */
async function readTable(layout: Layout, bytes: Buffer): Promise<Table> {
  const magic = bytes.subarray(0, 4).toString("hex");
  if (magic === "d0cf11e0") throw invalidField("file", "import.old_xls");
  return magic === "504b0304" ? readWorkbook(layout, bytes) : readCsv(layout, bytes);
}

const TOTAL = /^(?:(?:grand|sub)[ -]?)?totals?\b|^(?:sum|average)\b|^कुल(?: |$)/i;

/** Not so a blank row, a note beside the table, a total or the headings again. */
function isRecord(layout: Layout, cells: string[], { columns }: Header): boolean {
  const filled = [...columns.values()].flatMap((position) => cells[position] || []);
  if (filled.length === 0) return false;
  if (!cells[columns.get(layout.emptyInTotals) ?? -1] && TOTAL.test(cells.find(Boolean) ?? "")) return false;
  // No heading is without letters, and that is much the quicker test.
  return filled.some((cell) => !/[a-z]/i.test(cell)) || readAsHeader(layout, cells, 0).columns.size !== columns.size;
}

/** A spreadsheet gives every row the same length, so a longer one has been pushed along by a comma. */
function problemWithRow(index: number, cells: string[], { grid, header, hiddenRows }: Table): Phrase | undefined {
  if (hiddenRows?.has(index)) return phrase("import.hidden_row");
  if (cells.length > (grid[header.index]?.length ?? 0) && cells.slice(header.width).some(Boolean))
    return phrase("import.extra_cells");
  return undefined;
}

export async function readRows<Details extends object>(
  layout: Layout<Details>,
  bytes: Buffer,
): Promise<ReadFile<Details>> {
  const { kind } = layout;
  const table = await readTable(layout, bytes);
  const { grid, header } = table;
  if (header.repeated.length > 0) throw invalidField("file", "import.repeated_columns", { columns: header.repeated });
  const records = grid
    .map((cells, index) => ({ index, cells: cells.map(tidyCell) }))
    .filter(({ index, cells }) => index > header.index && isRecord(layout, cells, header));
  const most = MAX_IMPORT_ROWS[kind];
  if (records.length === 0) throw invalidField("file", `import.no_${kind}`);
  if (records.length > most) throw invalidField("file", "import.too_many_rows", { most });

  const file: ReadFile<Details> = { rows: [], errors: [], ignoredColumns: header.ignored.slice(0, 30) };
  for (const { index, cells } of records) {
    const row = index + 1;
    const problem = problemWithRow(index, cells, table);
    const read = problem ? { reasons: { "": problem } } : readRow(layout, cells, table);
    if ("details" in read) file.rows.push({ row, details: read.details });
    else file.errors.push(...errorsIn(kind, row, read.reasons));
  }
  return file;
}
