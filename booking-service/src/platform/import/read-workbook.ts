import { MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { unzipSync } from "fflate";
import type { Cell, CellValue, Sheet } from "hucre";
import { readXlsx } from "hucre/xlsx";
import { invalidField } from "../refusal.ts";
import { bestOf, findHeader, missingColumns, type Table } from "./find-header.ts";
import type { Layout } from "./layout.ts";
import { asShown, NO_RESULT } from "./read-cells.ts";

const MAX_UNZIPPED_BYTES = 100_000_000;

function unzippedSize(bytes: Buffer): number {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}

/** One by one, because a tab that holds only a chart has no cells, and would fail the whole workbook. */
async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const tabs: number[] = [];
  await readXlsx(bytes, {
    sheets({ index }) {
      tabs.push(index);
      return false;
    },
  });
  const sheets: Sheet[] = [];
  for (const tab of tabs) {
    try {
      sheets.push(...(await readXlsx(bytes, { sheets: [tab], readStyles: true })).sheets);
    } catch (error) {
      if (!String(error).includes("missing worksheet")) throw error;
    }
  }
  return sheets;
}

/** A time of day is stored as a moment on the workbook's first day, in 1899 or 1904. */
function dateText(date: Date): string {
  const [day = "", time = ""] = new Date(Math.round(date.getTime() / MINUTE_MS) * MINUTE_MS)
    .toISOString()
    .slice(0, 16)
    .split("T");
  if (day === "1899-12-31" || day === "1904-01-01") return time;
  return time === "00:00" ? day : `${day} ${time}`;
}

function cellText(value: CellValue, cell: Cell | undefined): string {
  if (value instanceof Date) return dateText(value);
  if (typeof value !== "number") return String(value ?? (cell?.formula === undefined ? "" : NO_RESULT));
  return cell?.style?.numFmt?.endsWith("%") ? `${asShown(value * 100)}%` : asShown(value);
}

function gridOf({ rows, cells, merges = [] }: Sheet): string[][] {
  const grid = rows.map((values, row) =>
    values.map((value, column) => cellText(value, cells?.get(`${row},${column}`))),
  );
  // A cell that is merged downwards speaks for each row beside it.
  for (const { startRow, endRow, startCol } of merges)
    for (const row of grid.slice(startRow + 1, endRow + 1))
      if (row.some(Boolean)) row[startCol] = grid[startRow]?.[startCol] ?? "";
  return grid;
}

function hasRecords(layout: Layout, { grid }: { grid: string[][] }): boolean {
  const header = findHeader(layout, grid);
  return (
    header.columns.size > 1 &&
    missingColumns(layout, header).length === 0 &&
    grid.slice(header.index + 1).some((row) => row.some(Boolean))
  );
}

export async function readWorkbook(layout: Layout, bytes: Buffer): Promise<Table> {
  const { kind } = layout;
  let sheets: Sheet[] | undefined;
  try {
    if (unzippedSize(bytes) <= MAX_UNZIPPED_BYTES) sheets = await readSheets(bytes);
  } catch {
    throw invalidField("file", "import.not_a_workbook");
  }
  if (!sheets) throw invalidField("file", "import.workbook_too_large", { kind });

  const all = sheets.map((sheet) => ({ sheet, grid: gridOf(sheet) }));
  const visible = all.filter(({ sheet }) => !sheet.hidden && !sheet.veryHidden);
  const filled = visible.filter((each) => hasRecords(layout, each));
  if (filled.length > 1) {
    const names = filled.map(({ sheet }) => sheet.name).join(", ");
    throw invalidField("file", "import.several_sheets", { kind, names });
  }
  const hidden = filled.length === 0 && all.find((each) => hasRecords(layout, each));
  if (hidden) throw invalidField("file", "import.hidden_sheet", { kind, name: hidden.sheet.name });

  const { sheet, grid, header } = bestOf(layout, filled.length > 0 ? filled : visible);
  const hiddenRows = new Set([...(sheet.rowDefs ?? [])].flatMap(([index, { hidden }]) => (hidden ? [index] : [])));
  return { grid, header, hiddenRows };
}
