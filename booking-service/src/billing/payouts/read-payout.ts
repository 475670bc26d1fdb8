import type { Payout, SettledLine } from "@drivesaathi/shared/api/schemas/month-end";
import type { Paging } from "@drivesaathi/shared/api/schemas/paging";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import type { Db } from "../../platform/database/tables.ts";
import { type Columns, writeCsv } from "../../platform/write-csv.ts";
import { listSettled, pageSettled, requirePayout } from "./payout-store.ts";

export async function showPayout(db: Db, id: number, paging: Paging): Promise<Payout> {
  return { ...(await requirePayout(db, id)), drivers: await pageSettled(db, id, paging) };
}

/** A settlement that has been undone is left out, so that nobody is paid from it. */
export async function exportPayout(db: Db, id: number): Promise<AsyncGenerator<string>> {
  const { at, reference } = await requirePayout(db, id);
  const columns: Columns<SettledLine> = {
    driver_id: (line) => line.id,
    driver: ({ name }) => name,
    city: ({ city }) => city,
    // A spreadsheet would take the plus for a formula.
    mobile: ({ phone }) => phone?.replace(/^\+91/, ""),
    to_pay: ({ balancePaise }) => Math.max(0, balancePaise) / PAISE_PER_RUPEE,
    to_collect: ({ balancePaise }) => Math.max(0, -balancePaise) / PAISE_PER_RUPEE,
    date: () => toDateField(at),
    reference: () => reference,
  };
  return writeCsv(columns, [(await listSettled(db, id)).filter(({ undone }) => !undone)]);
}
