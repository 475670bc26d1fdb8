import { setImmediate as letOthersRun } from "node:timers/promises";
import { toClockField } from "@drivesaathi/shared/domain/india-time";
import { stringify } from "csv-stringify/sync";

export type Columns<Row> = Record<string, (row: Row) => string | number | null | undefined>;

export const dateAndTime = (at: number | null): string => toClockField(at).replace("T", " ");

const FORMAT = {
  record_delimiter: "windows",
  escape_formulas: true,
  quoted_match: /[\n;]/,
  // A negative amount is no formula.
  cast: { number: (value: number) => ({ value: String(value), escape_formulas: false }) },
} as const;

/** Times are India's and money is rupees. */
export async function* writeCsv<Row>(
  columns: Columns<Row>,
  batches: AsyncIterable<Row[]> | Row[][],
  { bom = true } = {},
): AsyncGenerator<string> {
  // Without the byte order mark, Excel does not read the file as UTF-8.
  yield stringify([Object.keys(columns)], { ...FORMAT, bom });
  const cells = Object.values(columns);
  for await (const batch of batches) {
    yield stringify(
      batch.map((row) => cells.map((cell) => cell(row))),
      FORMAT,
    );
    await letOthersRun();
  }
}
