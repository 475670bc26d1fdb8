import type { Mail, MailQuery } from "@drivesaathi/shared/api/schemas/mail";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { tidyEmail } from "@drivesaathi/shared/text/email-address";
import type { Insertable, Selectable, Updateable } from "kysely";
import type { OutboxTable } from "../platform/database/gateway-tables.ts";
import { LONG_LIST, readPage } from "../platform/database/paging.ts";
import { prepared } from "../platform/database/prepared.ts";
import type { Db } from "../platform/database/tables.ts";
import { containsInAnyCase } from "../platform/database/text-search.ts";

export type OutgoingMail = Omit<Insertable<OutboxTable>, "dueAt" | "createdAt">;
export type QueuedMail = Selectable<OutboxTable>;

const insertMail = prepared((db, rows: Insertable<OutboxTable>[]) =>
  db
    .insertInto("outbox")
    .values(rows)
    .onConflict((conflict) => conflict.column("onceKey").doNothing()),
);

export async function queueMail(tx: Db, mails: OutgoingMail[], at: number): Promise<void> {
  if (mails.length === 0) return;
  await insertMail(
    tx,
    mails.map((mail) => ({ ...mail, dueAt: at, createdAt: at })),
  );
}

export async function hasMail(db: Db, onceKey: string): Promise<boolean> {
  return Boolean(await db.selectFrom("outbox").select("id").where("onceKey", "=", onceKey).executeTakeFirst());
}

/**
 * Takes one due mail by moving its time forward, so no other process takes it, and a crash only delays it. It does not
 * overtake earlier news of its booking, which is the mail that has a calendar event.
 */
export async function leaseDueMail(db: Db, now: number, leasedUntil: number): Promise<QueuedMail | undefined> {
  const due = db
    .selectFrom("outbox")
    .select("id")
    .where("status", "=", "waiting")
    .where("dueAt", "<=", now)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("outbox as earlier")
            .select("earlier.id")
            .whereRef("earlier.bookingId", "=", "outbox.bookingId")
            .whereRef("earlier.recipient", "=", "outbox.recipient")
            .whereRef("earlier.id", "<", "outbox.id")
            .where("earlier.calendar", "is not", null)
            // Not `= waiting`, which would tempt SQLite away from the index on the booking.
            .where("earlier.status", "not in", ["sent", "failed"]),
        ),
      ),
    )
    .orderBy("dueAt")
    .orderBy("id")
    .limit(1);
  // Most polls find nothing, and a read takes no write lock.
  if (!(await due.executeTakeFirst())) return undefined;
  return db
    .updateTable("outbox")
    .set((eb) => ({ dueAt: leasedUntil, attempts: eb("attempts", "+", 1) }))
    .where("id", "=", due.forUpdate().skipLocked())
    .returningAll()
    .executeTakeFirst();
}

export async function updateMail(db: Db, id: number, changes: Updateable<OutboxTable>): Promise<void> {
  await db.updateTable("outbox").set(changes).where("id", "=", id).execute();
}

/** Only a mail whose last try is known to have failed; one that is on its way has no error. */
export async function retryMail(db: Db, id: number, now: number): Promise<void> {
  await db
    .updateTable("outbox")
    .set({ status: "waiting", dueAt: now, attempts: 0, lastError: null })
    .where("id", "=", id)
    .where("lastError", "is not", null)
    .execute();
}

export async function deleteUnsentMail(db: Db, id: number): Promise<void> {
  await db.deleteFrom("outbox").where("id", "=", id).where("status", "!=", "sent").execute();
}

/** Once later news has gone out, staff must not be able to send what it replaces. */
export async function deleteOutdatedNews(db: Db, { id, bookingId, recipient }: QueuedMail): Promise<void> {
  await db
    .deleteFrom("outbox")
    .where("bookingId", "=", bookingId)
    .where("recipient", "=", recipient)
    .where("id", "<", id)
    .where("calendar", "is not", null)
    .where("status", "!=", "sent")
    .execute();
}

export async function withdrawReminder(tx: Db, bookingId: string): Promise<void> {
  await tx
    .deleteFrom("outbox")
    .where("bookingId", "=", bookingId)
    .where("kind", "=", "reminder")
    .where("status", "!=", "sent")
    .execute();
}

export function listMail(db: Db, { show, search, ...paging }: MailQuery): Promise<Page<Mail>> {
  let query = db
    .selectFrom("outbox")
    .select(["id", "recipient", "subject", "status", "attempts", "lastError", "createdAt"])
    .orderBy("id", "desc");
  if (show === "problems")
    query = query.where("status", "in", ["waiting", "failed"]).where("lastError", "is not", null);
  if (search)
    query = query.where((eb) =>
      eb.or([containsInAnyCase(eb.ref("recipient"), tidyEmail(search)), containsInAnyCase(eb.ref("subject"), search)]),
    );
  return readPage(query, paging, (row) => ({ ...row, createdAt: toIso(row.createdAt) }), LONG_LIST);
}
