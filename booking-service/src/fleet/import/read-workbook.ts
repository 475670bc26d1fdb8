import { unzipSync } from "fflate";
import type { Cell, CellValue, Sheet } from "hucre";
import { readXlsx } from "hucre/xlsx";
import { invalidField } from "../../platform/refusal.ts";
import { bestOf, findHeader, missingColumns, type Table } from "./find-header.ts";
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

function cellText(value: CellValue, cell: Cell | undefined): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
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

function listsDrivers({ grid }: { grid: string[][] }): boolean {
  const header = findHeader(grid);
  return missingColumns(header).length === 0 && grid.slice(header.index + 1).some((row) => row.some(Boolean));
}

export async function readWorkbook(bytes: Buffer): Promise<Table> {
  let sheets: Sheet[] | undefined;
  try {
    if (unzippedSize(bytes) <= MAX_UNZIPPED_BYTES) sheets = await readSheets(bytes);
  } catch {
    throw invalidField("file", "import.not_a_workbook");
  }
  if (!sheets) throw invalidField("file", "import.workbook_too_large");

  const all = sheets.map((sheet) => ({ sheet, grid: gridOf(sheet) }));
  const visible = all.filter(({ sheet }) => !sheet.hidden && !sheet.veryHidden);
  const withDrivers = visible.filter(listsDrivers);
  if (withDrivers.length > 1) {
    const names = withDrivers.map(({ sheet }) => sheet.name).join(", ");
    throw invalidField("file", "import.several_sheets", { names });
  }
  const hidden = withDrivers.length === 0 && all.find(listsDrivers);
  if (hidden) throw invalidField("file", "import.hidden_sheet", { name: hidden.sheet.name });

  const { sheet, grid, header } = bestOf(withDrivers.length > 0 ? withDrivers : visible);
  const hiddenRows = new Set([...(sheet.rowDefs ?? [])].flatMap(([index, { hidden }]) => (hidden ? [index] : [])));
  return { grid, header, hiddenRows };
}
