import type { Db } from "../../platform/database/tables.ts";

/** It covers document numbers, the totals of monthly invoices and the locked month. Take no other lock after it. */
export async function lockBooks(tx: Db): Promise<void> {
  await tx.selectFrom("numberingLock").select("id").forUpdate().execute();
}

export async function readLockedMonth(db: Db): Promise<string | null> {
  return (await db.selectFrom("books").select("lockedMonth").executeTakeFirstOrThrow()).lockedMonth;
}

export async function isMonthLocked(db: Db, month: string): Promise<boolean> {
  return month <= ((await readLockedMonth(db)) ?? "");
}

export async function storeLockedMonth(tx: Db, lockedMonth: string | null): Promise<void> {
  await tx.updateTable("books").set({ lockedMonth }).execute();
}
