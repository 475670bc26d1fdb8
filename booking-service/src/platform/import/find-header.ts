import { importColumnsOf } from "@drivesaathi/shared/domain/import-columns";
import { invalidField } from "../refusal.ts";
import type { Layout } from "./layout.ts";

const ROWS_SEARCHED = 50;

/** "Hourly_Rate (₹)" and "hourly rate" are the same heading. */
function simplify(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(.*\)|[^a-z]/g, "")
    .replace("license", "licence");
}

export interface Header {
  /** Of its row in the grid. */
  index: number;
  columns: Map<string, number>;
  repeated: string[];
  ignored: string[];
  width: number;
}

/** A file's cells as text. Index 0 is the spreadsheet's row 1. */
export interface Table {
  grid: string[][];
  header: Header;
  hiddenRows?: Set<number>;
}

export function readAsHeader({ kind, cells: rules }: Layout, cells: string[], index: number): Header {
  const header: Header = {
    index,
    columns: new Map(),
    repeated: [],
    ignored: [],
    width: cells.findLastIndex((cell) => cell.trim()) + 1,
  };
  const columns = importColumnsOf(kind);
  const byName = new Map(
    columns.flatMap((column) => {
      const [field, { heading }] = column;
      return [simplify(heading), ...(rules[field]?.names ?? [])].map((name) => [name, column] as const);
    }),
  );
  const named = cells.map((cell) => byName.get(simplify(cell)));
  const unnamed = columns.filter((column) => !named.includes(column));
  for (const [position, cell] of cells.entries()) {
    const name = simplify(cell);
    const [field, column] =
      named[position] ?? unnamed.find(([each]) => !header.columns.has(each) && rules[each]?.likely?.test(name)) ?? [];
    if (!field || !column) header.ignored.push(...(cell.trim() ? [cell.trim().slice(0, 60)] : []));
    else if (header.columns.has(field)) header.repeated.push(column.heading);
    else header.columns.set(field, position);
  }
  return header;
}

/** The row near the top that names most of our columns, so titles and notes above it do no harm. */
export function findHeader(layout: Layout, grid: string[][]): Header {
  return grid
    .slice(0, ROWS_SEARCHED)
    .map((cells, index) => readAsHeader(layout, cells, index))
    .reduce((best, next) => (next.columns.size > best.columns.size ? next : best), readAsHeader(layout, [], 0));
}

export function missingColumns({ kind }: Layout, { columns }: Header): string[] {
  return importColumnsOf(kind).flatMap(([field, { heading, required }]) =>
    required && !columns.has(field) ? [heading] : [],
  );
}

/** Of several readings of a file, the one in which most of our columns are found. */
export function bestOf<Reading extends { grid: string[][] }>(
  layout: Layout,
  readings: Reading[],
): Reading & { header: Header } {
  const scored = readings.map((reading) => ({ ...reading, header: findHeader(layout, reading.grid) }));
  const [winner] = scored.toSorted((first, second) => second.header.columns.size - first.header.columns.size);
  if (!winner || winner.header.columns.size < 2)
    throw invalidField("file", "import.no_headings", { kind: layout.kind });
  const missing = missingColumns(layout, winner.header);
  if (missing.length > 0)
    throw invalidField("file", "import.missing_columns", { row: winner.header.index + 1, columns: missing });
  return winner;
}
