import type { Selectable } from "kysely";
import type { PaymentLinksTable } from "../../platform/database/gateway-tables.ts";
import type { Db } from "../../platform/database/tables.ts";

/** While a link can be paid. */
export const CHECK_EVERY_MS = 30_000;

export type LinkRow = Selectable<PaymentLinksTable>;

export async function insertPaymentLink(tx: Db, link: LinkRow): Promise<void> {
  await tx.insertInto("paymentLinks").values(link).execute();
}

export function findPaymentLink(db: Db, id: string): Promise<LinkRow | undefined> {
  return db.selectFrom("paymentLinks").selectAll().where("id", "=", id).executeTakeFirst();
}

export function findOpenLink(
  db: Db,
  wanted: Pick<LinkRow, "bookingId" | "amountPaise" | "forGuest">,
  goodUntil: number,
): Promise<LinkRow | undefined> {
  return db
    .selectFrom("paymentLinks")
    .selectAll()
    .where((eb) => eb.and({ ...wanted, status: "open" }))
    .where("expiresAt", ">", goodUntil)
    .executeTakeFirst();
}

/** False if it had already been paid. */
export async function setLinkStatus(db: Db, id: string, status: "cancelled" | "paid" | "wrong"): Promise<boolean> {
  const changed = await db
    .updateTable("paymentLinks")
    .set(status === "cancelled" ? { status } : { status, checkAt: null })
    .where("id", "=", id)
    .where("status", "not in", ["paid", "wrong"])
    .returning("id")
    .executeTakeFirst();
  return changed !== undefined;
}

/** Marks the links that ask for anything but what is now due. */
export async function withdrawLinks(tx: Db, bookingId: string, duePaise: number, now: number): Promise<void> {
  await tx
    .updateTable("paymentLinks")
    .set({ status: "withdrawn", checkAt: now })
    .where("bookingId", "=", bookingId)
    .where("status", "=", "open")
    .where("amountPaise", "!=", duePaise)
    .where("expiresAt", ">", now)
    .execute();
}

/** Whoever comes back from this booking's links is no longer led to its private page. */
export async function forgetGuest(tx: Db, bookingId: string): Promise<void> {
  await tx.updateTable("paymentLinks").set({ forGuest: 0 }).where("bookingId", "=", bookingId).execute();
}

export function listLinksToCheck(db: Db, now: number): Promise<LinkRow[]> {
  return db.selectFrom("paymentLinks").selectAll().where("checkAt", "<=", now).orderBy("checkAt").limit(100).execute();
}

/** False if another process has taken this turn. */
export async function claimCheck(db: Db, { id, checkAt }: LinkRow, nextAt: number | null): Promise<boolean> {
  const claimed = await db
    .updateTable("paymentLinks")
    .set({ checkAt: nextAt })
    .where("id", "=", id)
    .where("checkAt", "=", checkAt)
    .returning("id")
    .executeTakeFirst();
  return claimed !== undefined;
}
