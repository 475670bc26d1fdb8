import type { Insertable, Selectable, Updateable } from "kysely";
import type { RefundsTable } from "../../platform/database/gateway-tables.ts";
import type { Db } from "../../platform/database/tables.ts";

export type RefundRow = Selectable<RefundsTable>;

export async function insertRefund(tx: Db, refund: Insertable<RefundsTable>): Promise<void> {
  await tx.insertInto("refunds").values(refund).execute();
}

export function listRefunds(db: Db, bookingId: string): Promise<RefundRow[]> {
  return db.selectFrom("refunds").selectAll().where("bookingId", "=", bookingId).orderBy("createdAt").execute();
}

/** A refund that has ended stays as it ended, whatever older news arrives later. Says whether it changed. */
export async function updateWaitingRefund(db: Db, id: string, changes: Updateable<RefundsTable>): Promise<boolean> {
  const changed = await db
    .updateTable("refunds")
    .set(changes)
    .where("id", "=", id)
    .where("status", "=", "waiting")
    .returning("id")
    .executeTakeFirst();
  return changed !== undefined;
}

/** A failed refund holds back new ones on its payment for as long as it has its error. Says whether there was one. */
export async function forgiveFailedRefunds(tx: Db, bookingId: string): Promise<boolean> {
  const forgiven = await tx
    .updateTable("refunds")
    .set({ lastError: null })
    .where("bookingId", "=", bookingId)
    .where("status", "=", "failed")
    .where("lastError", "is not", null)
    .returning("id")
    .execute();
  return forgiven.length > 0;
}

export function listDueRefunds(db: Db, now: number): Promise<RefundRow[]> {
  return db.selectFrom("refunds").selectAll().where("dueAt", "<=", now).orderBy("dueAt").limit(100).execute();
}

/** Sets the next try before this one is made, so a crash only delays it. False if another process has taken this turn. */
export async function claimRefund(db: Db, { id, attempts }: RefundRow, nextAt: number): Promise<boolean> {
  const claimed = await db
    .updateTable("refunds")
    .set({ dueAt: nextAt, attempts: attempts + 1 })
    .where("id", "=", id)
    .where("attempts", "=", attempts)
    .where("status", "=", "waiting")
    .returning("id")
    .executeTakeFirst();
  return claimed !== undefined;
}
