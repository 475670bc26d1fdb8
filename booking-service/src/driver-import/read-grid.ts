import { MAX_IMPORT_ROWS } from "@drivesaathi/shared/limits";
import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { invalidField } from "../refusal.ts";
import { findHeader, type Header, missingColumns } from "./find-header.ts";

/** A file's cells as text. Index 0 is the spreadsheet's row 1. */
export type Grid = string[][];

const DELIMITERS = [",", ";", "\t", "|"];
const END_OF_FILE_MARK = "\u001a";
const MAX_UNZIPPED_BYTES = 100_000_000;

function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // What Excel on Windows saves as plain "CSV".
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function parseCsv(text: string, delimiter: string, to?: number): Grid {
  const lenient = {
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== "\t",
    record_delimiter: ["\r\n", "\n", "\r"],
  };
  return parse(text, { ...lenient, delimiter, to, skip_records_with_error: to !== undefined });
}

/** Of several readings of a file, the one in which most of our columns are found. */
function best<Reading extends { grid: Grid }>(readings: Reading[]): Reading & { header: Header } {
  const scored = readings.map((reading) => ({ ...reading, header: findHeader(reading.grid) }));
  const [winner] = scored.toSorted((first, second) => second.header.columns.size - first.header.columns.size);
  if (!winner || winner.header.columns.size < 2) {
    throw invalidField(
      "file",
      "We found no row of headings such as name, age and city. Start from the template, and save it as CSV or xlsx.",
    );
  }
  const missing = missingColumns(winner.header);
  if (missing.length > 0)
    throw invalidField("file", `Row ${winner.header.index + 1} has no column for: ${missing.join(", ")}.`);
  return winner;
}

function readCsv(bytes: Buffer): { grid: Grid; header: Header } {
  const text = decode(bytes).replaceAll(END_OF_FILE_MARK, "");
  const { delimiter } = best(
    DELIMITERS.map((delimiter) => ({ delimiter, grid: parseCsv(text.slice(0, 100_000), delimiter, 50) })),
  );
  let grid: Grid;
  try {
    grid = parseCsv(text, delimiter);
  } catch (error) {
    const { records = 0 } = error as { records?: number };
    throw invalidField("file", `A quotation mark in row ${records + 1} is never closed, or has text after it.`);
  }
  return best([{ grid }]);
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
}

async function readXlsx(bytes: Buffer): Promise<{ grid: Grid; header: Header }> {
  let sheets: { sheet: string; data: unknown[][] }[];
  let unzipped = 0;
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        unzipped += originalSize;
        return false;
      },
    });
    sheets = unzipped > MAX_UNZIPPED_BYTES ? [] : await readWorkbook(bytes);
  } catch {
    throw invalidField("file", "This is not a workbook that we can read. Save it again as xlsx or CSV.");
  }
  if (unzipped > MAX_UNZIPPED_BYTES)
    throw invalidField("file", "This workbook is too large once unpacked. Save only the drivers' sheet.");

  const readings = sheets.map(({ sheet, data }) => ({ sheet, grid: data.map((row) => row.map(cellText)) }));
  const withDrivers = readings.filter(({ grid }) => {
    const header = findHeader(grid);
    return missingColumns(header).length === 0 && grid.length > header.index + 1;
  });
  if (withDrivers.length > 1) {
    throw invalidField(
      "file",
      `Several sheets list drivers (${withDrivers.map(({ sheet }) => sheet).join(", ")}). Import one at a time.`,
    );
  }
  return best(withDrivers.length > 0 ? withDrivers : readings);
}

/** The kind of file is told from its bytes, as names are often wrong. */
export async function readGrid(bytes: Buffer): Promise<{ grid: Grid; header: Header }> {
  const magic = bytes.subarray(0, 4).toString("hex");
  if (magic === "d0cf11e0")
    throw invalidField(
      "file",
      "This is an old .xls file, or one with a password. Save it as xlsx or CSV, without a password.",
    );
  const found = magic === "504b0304" ? await readXlsx(bytes) : readCsv(bytes);
  const rowCount = found.grid.slice(found.header.index + 1).filter((row) => row.some((cell) => cell.trim())).length;
  if (rowCount === 0) throw invalidField("file", "The file has headings but no drivers.");
  if (rowCount > MAX_IMPORT_ROWS)
    throw invalidField("file", `A file can have at most ${MAX_IMPORT_ROWS.toLocaleString("en-IN")} rows. Split it up.`);
  return found;
}
