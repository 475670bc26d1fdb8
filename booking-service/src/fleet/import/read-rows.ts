import { type DriverDetails, driverDetailsSchema } from "@drivesaathi/shared/api/schemas/driver-record";
import { type FieldReasons, fieldReasonsOf } from "@drivesaathi/shared/api/schemas/fields";
import { IMPORT_COLUMNS, type ImportField } from "@drivesaathi/shared/domain/import-columns";
import { MAX_IMPORT_ROWS } from "@drivesaathi/shared/domain/limits";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { invalidField } from "../../platform/refusal.ts";
import { FIELDS, type Header, readAsHeader, type Table } from "./find-header.ts";
import { readCell, tidyCell } from "./read-cells.ts";
import { readCsv } from "./read-csv.ts";
import { readWorkbook } from "./read-workbook.ts";

export interface ImportRow {
  row: number;
  /** Only the cells that were filled in. */
  details: Partial<DriverDetails> &
    Pick<DriverDetails, "name" | "age" | "city" | "experienceYears" | "hourlyRatePaise" | "dailyRatePaise">;
}

export interface RowError {
  row: number;
  column: string;
  reason: Phrase;
}

export interface ReadFile {
  rows: ImportRow[];
  errors: RowError[];
  ignoredColumns: string[];
}

function readRow(cells: string[], header: Header): { details: ImportRow["details"] } | { fieldErrors: FieldReasons } {
  const input: Record<string, unknown> = {};
  const unreadable: FieldReasons = {};
  for (const [field, position] of header.columns) {
    const cell = cells[position];
    const reading = cell ? readCell(field, cell) : undefined;
    if (reading && "value" in reading) input[field] = reading.value;
    else if (reading) unreadable[field] = reading.reason;
    else if (IMPORT_COLUMNS[field].required) unreadable[field] = phrase("field.required");
  }
  const parsed = driverDetailsSchema.safeParse(input);
  if (!parsed.success || Object.keys(unreadable).length > 0)
    return { fieldErrors: { ...(parsed.error && fieldReasonsOf(parsed.error)), ...unreadable } };
  return {
    details: Object.fromEntries(
      Object.entries(parsed.data).filter(([field]) => field in input),
    ) as ImportRow["details"],
  };
}

/** The kind of file is told from its bytes, as names are often wrong. */
async function readTable(bytes: Buffer): Promise<Table> {
  const magic = bytes.subarray(0, 4).toString("hex");
  if (magic === "d0cf11e0") throw invalidField("file", "import.old_xls");
  return magic === "504b0304" ? readWorkbook(bytes) : readCsv(bytes);
}

const TOTAL = /^(?:(?:grand|sub)[ -]?)?totals?\b|^(?:sum|average)\b|^कुल(?: |$)/i;

/** Not so a blank row, a note beside the table, a total or the headings again. */
function isAboutADriver(cells: string[], header: Header): boolean {
  const cellOf = (field: ImportField): string => cells[header.columns.get(field) ?? -1] ?? "";
  if (!FIELDS.some(cellOf)) return false;
  if (!cellOf("city") && TOTAL.test(cells.find(Boolean) ?? "")) return false;
  return /^\d/.test(cellOf("age")) || readAsHeader(cells, 0).columns.size !== header.columns.size;
}

/** A spreadsheet gives every row the same length, so a longer one has been pushed along by a comma. */
function problemWithRow(index: number, cells: string[], { grid, header, hiddenRows }: Table): Phrase | undefined {
  if (hiddenRows?.has(index)) return phrase("import.hidden_row");
  if (cells.length > (grid[header.index]?.length ?? 0) && cells.slice(header.width).some(Boolean))
    return phrase("import.extra_cells");
  return undefined;
}

export async function readRows(bytes: Buffer): Promise<ReadFile> {
  const table = await readTable(bytes);
  const { grid, header } = table;
  if (header.repeated.length > 0) throw invalidField("file", "import.repeated_columns", { columns: header.repeated });
  const drivers = grid
    .map((cells, index) => ({ index, cells: cells.map(tidyCell) }))
    .filter(({ index, cells }) => index > header.index && isAboutADriver(cells, header));
  if (drivers.length === 0) throw invalidField("file", "import.no_drivers");
  if (drivers.length > MAX_IMPORT_ROWS) throw invalidField("file", "import.too_many_rows", { most: MAX_IMPORT_ROWS });

  const file: ReadFile = { rows: [], errors: [], ignoredColumns: header.ignored.slice(0, 30) };
  for (const { index, cells } of drivers) {
    const row = index + 1;
    const problem = problemWithRow(index, cells, table);
    if (problem) {
      file.errors.push({ row, column: "", reason: problem });
      continue;
    }
    const read = readRow(cells, header);
    if ("details" in read) file.rows.push({ row, details: read.details });
    else {
      const errorIn = (field: ImportField): RowError[] =>
        read.fieldErrors[field]
          ? [{ row, column: IMPORT_COLUMNS[field].heading, reason: read.fieldErrors[field] }]
          : [];
      file.errors.push(...FIELDS.flatMap(errorIn));
    }
  }
  return file;
}
