import { IMPORT_COLUMNS, type ImportField } from "@drivesaathi/shared/import-columns";
import type { ImportError } from "@drivesaathi/shared/schemas/driver-import";
import { type DriverDetails, driverDetailsSchema } from "@drivesaathi/shared/schemas/driver-record";
import { type FieldErrors, fieldErrorsOf, REQUIRED } from "@drivesaathi/shared/schemas/fields";
import { invalidField } from "../refusal.ts";
import { FIELDS, type Header, readAsHeader } from "./find-header.ts";
import { CELL_READERS, tidyCell } from "./read-cells.ts";
import { readGrid } from "./read-grid.ts";

export interface ImportRow {
  row: number;
  /** Only the cells that were filled in. */
  details: Partial<DriverDetails> &
    Pick<DriverDetails, "name" | "age" | "city" | "experienceYears" | "hourlyRatePaise" | "dailyRatePaise">;
}

export interface ReadFile {
  rows: ImportRow[];
  errors: ImportError[];
  ignoredColumns: string[];
}

function readRow(cells: string[], header: Header): { details: ImportRow["details"] } | { fieldErrors: FieldErrors } {
  const input: Record<string, unknown> = {};
  const unreadable: FieldErrors = {};
  for (const [field, position] of header.columns) {
    const cell = cells[position];
    const reading = cell ? CELL_READERS[field](cell) : undefined;
    if (reading && "value" in reading) input[field] = reading.value;
    else if (reading) unreadable[field] = reading.reason;
    else if (IMPORT_COLUMNS[field].required) unreadable[field] = REQUIRED;
  }
  const parsed = driverDetailsSchema.safeParse(input);
  if (!parsed.success || Object.keys(unreadable).length > 0)
    return { fieldErrors: { ...(parsed.error && fieldErrorsOf(parsed.error)), ...unreadable } };
  return {
    details: Object.fromEntries(
      Object.entries(parsed.data).filter(([field]) => field in input),
    ) as ImportRow["details"],
  };
}

export async function readRows(bytes: Buffer): Promise<ReadFile> {
  const { grid, header } = await readGrid(bytes);
  if (header.repeated.length > 0)
    throw invalidField("file", `There are two columns for: ${header.repeated.join(", ")}. Remove one.`);

  const file: ReadFile = { rows: [], errors: [], ignoredColumns: header.ignored.slice(0, 30) };
  for (let index = header.index + 1; index < grid.length; index++) {
    const row = index + 1;
    const cells = (grid[index] ?? []).map(tidyCell);
    const isHeaderAgain = (): boolean => readAsHeader(cells, index).columns.size === header.columns.size;
    if (!cells.some(Boolean)) continue;
    if (cells.slice(header.width).some(Boolean)) {
      file.errors.push({
        row,
        column: "",
        message: "This row has more cells than there are headings. A value with a comma in it needs quotation marks.",
      });
      continue;
    }
    const read = readRow(cells, header);
    if ("details" in read) file.rows.push({ row, details: read.details });
    else if (!isHeaderAgain()) {
      const errorIn = (field: ImportField): ImportError[] =>
        read.fieldErrors[field]
          ? [{ row, column: IMPORT_COLUMNS[field].heading, message: read.fieldErrors[field] }]
          : [];
      file.errors.push(...FIELDS.flatMap(errorIn));
    }
  }
  return file;
}
