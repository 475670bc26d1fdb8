import type { Insertable, Selectable } from "kysely";
import type { ReceiptsTable } from "../../platform/database/company-tables.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { EntryRow } from "../ledger/entry-store.ts";

export type ReceiptRow = Selectable<ReceiptsTable>;

export function findReceipt(
  db: Db,
  by: { companyId: number } & ({ id: number } | { requestKey: string }),
): Promise<ReceiptRow | undefined> {
  return db
    .selectFrom("receipts")
    .selectAll()
    .where((eb) => eb.and(by))
    .executeTakeFirst();
}

export function listReceipts(db: Db, companyId: number): Promise<ReceiptRow[]> {
  return db.selectFrom("receipts").selectAll().where("companyId", "=", companyId).orderBy("id").execute();
}

export function insertReceipt(tx: Db, receipt: Insertable<ReceiptsTable>): Promise<ReceiptRow> {
  return tx.insertInto("receipts").values(receipt).returningAll().executeTakeFirstOrThrow();
}

export async function markReversed(tx: Db, id: number, reversedAt: number): Promise<void> {
  await tx.updateTable("receipts").set({ reversedAt }).where("id", "=", id).execute();
}

/** The entries of all of a company's receipts, or of one. */
export function listReceiptEntries(db: Db, of: { companyId: number; id?: number }): Promise<EntryRow[]> {
  const receipts = db
    .selectFrom("receipts")
    .select("id")
    .where((eb) => eb.and(of));
  return db.selectFrom("entries").selectAll().where("receiptId", "in", receipts).orderBy("id").execute();
}
