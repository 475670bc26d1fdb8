import { parse } from "csv-parse/sync";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { invalidField } from "../refusal.ts";
import { bestOf, type Table } from "./find-header.ts";
import type { Layout } from "./layout.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const END_OF_FILE_MARK = "\u001a";

/** What spreadsheets save. Windows-1252 is Excel's plain "CSV". */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

function textOf({ kind }: Layout, bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  if (!encoding) throw invalidField("file", "import.no_headings", { kind });
  // iconv-lite wants only the family's name: it sees to the mark and the byte order itself.
  return iconv.decode(bytes, encoding.replace(/-(sig|le|be)$/i, ""));
}

function parseCsv(text: string, delimiter: string, to?: number): string[][] {
  const lenient = {
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== "\t",
    record_delimiter: ["\r\n", "\n", "\r"],
  };
  return parse(text, { ...lenient, delimiter, to, skip_records_with_error: to !== undefined });
}

export function readCsv(layout: Layout, bytes: Buffer): Table {
  const text = textOf(layout, bytes).replaceAll(END_OF_FILE_MARK, "");
  const { delimiter } = bestOf(
    layout,
    DELIMITERS.map((delimiter) => ({ delimiter, grid: parseCsv(text.slice(0, 100_000), delimiter, 50) })),
  );
  let grid: string[][];
  try {
    grid = parseCsv(text, delimiter);
  } catch (error) {
    const { records = 0 } = error as { records?: number };
    throw invalidField("file", "import.open_quote", { row: records + 1 });
  }
  return bestOf(layout, [{ grid }]);
}
