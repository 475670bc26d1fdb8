import type { Ledgers } from "@drivesaathi/shared/api/schemas/month-end";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { LEDGER_KEYS, TALLY_LEDGERS } from "@drivesaathi/shared/domain/tally-ledgers";
import { sql } from "kysely";
import type { Db } from "../../platform/database/tables.ts";
import { type Issued, requireDocument } from "../documents/document-store.ts";
import type { EntryRow } from "../ledger/entry-store.ts";

const DEFAULTS = { tallyCompany: "", ...Object.fromEntries(LEDGER_KEYS.map((key) => [key, TALLY_LEDGERS[key].name])) };

export async function readLedgers(db: Db): Promise<Ledgers> {
  const { ledgersJson } = await db.selectFrom("books").select("ledgersJson").executeTakeFirstOrThrow();
  return { ...DEFAULTS, ...JSON.parse(ledgersJson) };
}

export async function storeLedgers(tx: Db, ledgers: Ledgers): Promise<void> {
  await tx
    .updateTable("books")
    .set({ ledgersJson: JSON.stringify(ledgers) })
    .execute();
}

export type ReceiptEntry = EntryRow & { invoice: Pick<Issued, "number" | "buyer"> };

/** The companies' payments, TDS and refunds of a month. */
export async function listReceiptEntriesIn(db: Db, month: Slot): Promise<ReceiptEntry[]> {
  const rows = await db
    .selectFrom("entries")
    .selectAll()
    .where("receiptId", "is not", null)
    .where("at", ">=", month.startsAt)
    .where("at", "<", month.endsAt)
    .execute();
  const entries: ReceiptEntry[] = [];
  for (const row of rows.sort((first, second) => first.id - second.id)) {
    const { number, buyer } = await requireDocument(db, row.invoiceId ?? 0);
    entries.push({ ...row, invoice: { number, buyer } });
  }
  return entries;
}

/** The names on a month's invoices to companies, on the notes against them, and on the invoices that were paid in it. */
export async function listPartyNames(db: Db, { startsAt, endsAt }: Slot): Promise<string[]> {
  const rows = await db
    .selectFrom("invoices")
    .select("buyerName")
    .distinct()
    .where(
      sql<boolean>`id in (
        select coalesce(invoice_id, id) from documents
        where company_id is not null and issued_at >= ${startsAt} and issued_at < ${endsAt} union all
        select invoice_id from entries where receipt_id is not null and at >= ${startsAt} and at < ${endsAt}
      )`,
    )
    .execute();
  return rows.map(({ buyerName }) => buyerName).sort();
}
