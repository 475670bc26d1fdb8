import { buffer } from "node:stream/consumers";
import { monthOf } from "@drivesaathi/shared/domain/india-time";
import { type Zippable, zipSync } from "fflate";
import { readFirm } from "../../firm/firm-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import { writeCsv } from "../../platform/write-csv.ts";
import { compileGstr1 } from "./compile-gstr1.ts";
import { type Gstr1, SHEETS } from "./sheets.ts";

/** So that the same month always gives the same bytes. */
const FILE_DATE = "2020-01-01T12:00";

function writeSheet<Name extends keyof Gstr1>(name: Name, sheets: Gstr1): Promise<Buffer> {
  return buffer(writeCsv<Gstr1[Name][number]>(SHEETS[name].columns, [sheets[name]], { bom: false }));
}

export async function exportGstr1(db: Db, month: string): Promise<Buffer> {
  if (!(await readFirm(db)).gstin) throw refusal("not_allowed_now.no_gstin");
  const sheets = await compileGstr1(db, monthOf(month));
  const files: Zippable = {};
  for (const name of Object.keys(SHEETS) as (keyof Gstr1)[]) files[SHEETS[name].file] = await writeSheet(name, sheets);
  return Buffer.from(zipSync(files, { mtime: FILE_DATE }));
}
