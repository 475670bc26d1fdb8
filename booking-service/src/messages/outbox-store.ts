import type { Mail, MailQuery } from "@drivesaathi/shared/api/schemas/mail";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { DAY_MS, toIso } from "@drivesaathi/shared/domain/india-time";
import { tidyEmail } from "@drivesaathi/shared/text/email-address";
import { type Expression, type Insertable, type Selectable, type SqlBool, sql, type Updateable } from "kysely";
import type { Lane, OutboxTable } from "../platform/database/gateway-tables.ts";
import { LONG_LIST, readPage } from "../platform/database/paging.ts";
import { prepared } from "../platform/database/prepared.ts";
import type { Db } from "../platform/database/tables.ts";
import { containsInAnyCase } from "../platform/database/text-search.ts";

export type Outgoing = Omit<Insertable<OutboxTable>, "dueAt" | "createdAt">;
export type Queued = Selectable<OutboxTable>;

const insertRows = prepared((db, rows: Insertable<OutboxTable>[]) =>
  db
    .insertInto("outbox")
    .values(rows)
    .onConflict((conflict) => conflict.column("onceKey").doNothing()),
);

export async function enqueue(tx: Db, messages: Outgoing[], at: number): Promise<void> {
  if (messages.length === 0) return;
  await insertRows(
    tx,
    messages.map((message) => ({ ...message, dueAt: at, createdAt: at })),
  );
}

export async function wasQueued(db: Db, onceKey: string): Promise<boolean> {
  return Boolean(await db.selectFrom("outbox").select("id").where("onceKey", "=", onceKey).executeTakeFirst());
}

/** Whether an earlier message about the same booking, to the same person, has to go first. */
function isBehindAnother(lane: Lane): Expression<SqlBool> {
  // Mail that has a calendar event is news of the booking. Texts only wait for one that is on its way.
  const holdsUp = lane.endsWith("mail")
    ? sql`earlier.calendar is not null`
    : sql`earlier.unanswered > 0 and earlier.last_error is null`;
  // The `+` and `||` keep SQLite on the index of bookings.
  return sql`(outbox.booking_id is not null and exists (
    select 1 from outbox earlier
    where earlier.booking_id = outbox.booking_id and earlier.recipient = outbox.recipient and earlier.id + 0 < outbox.id
      and earlier.status || '' = 'waiting' and ${holdsUp}
  ))`;
}

/** Takes one due message by moving its time forward, so no other process takes it, and a crash only delays it. */
export async function leaseDue(db: Db, lane: Lane, now: number, leasedUntil: number): Promise<Queued | undefined> {
  const due = db
    .selectFrom("outbox")
    .select("id")
    .where("status", "=", sql.lit("waiting"))
    .where("lane", "=", lane)
    .where("dueAt", "<=", now)
    .where(({ not }) => not(isBehindAnother(lane)))
    .orderBy("dueAt")
    .orderBy("id")
    .limit(1);
  // Most polls find nothing, and a read takes no write lock.
  if (!(await due.executeTakeFirst())) return undefined;
  return db
    .updateTable("outbox")
    .set((eb) => ({
      dueAt: leasedUntil,
      attempts: eb("attempts", "+", 1),
      unanswered: eb("unanswered", "+", lane.endsWith("text") ? 1 : 0),
    }))
    .where("id", "=", due.forUpdate().skipLocked())
    .returningAll()
    .executeTakeFirst();
}

const KEPT_MS = 90 * DAY_MS;
const PURGE_BATCH = 1000;

/** In batches, so that other requests get the database in between. `dueAt` is about when each was last tried. */
export async function purgeOldMessages({ db, now }: { db: Db; now: () => number }, stop?: AbortSignal): Promise<void> {
  const old = db
    .selectFrom("outbox")
    .select("id")
    .where("status", "in", ["sent", "delivered", "read", "failed", "dismissed", "dropped"])
    .where("dueAt", "<", now() - KEPT_MS);
  while (!stop?.aborted && (await old.limit(1).executeTakeFirst()))
    await db.transaction().execute((tx) => tx.deleteFrom("outbox").where("id", "in", old.limit(PURGE_BATCH)).execute());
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
    .where("channel", "=", "mail")
    .where("lastError", "is not", null)
    .execute();
}

export async function deleteUnsentMail(db: Db, id: number): Promise<void> {
  await db
    .deleteFrom("outbox")
    .where("id", "=", id)
    .where("channel", "=", "mail")
    .where("status", "!=", "sent")
    .execute();
}

/** Once later news has gone out, staff must not be able to send what it replaces. */
export async function deleteOutdatedNews(db: Db, { id, bookingId, recipient }: Queued): Promise<void> {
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
    .where("channel", "=", "mail")
    .$narrowType<Pick<Mail, "status">>()
    .orderBy("id", "desc");
  if (show === "problems")
    query = query.where("status", "in", ["waiting", "failed"]).where("lastError", "is not", null);
  if (search)
    query = query.where((eb) =>
      eb.or([containsInAnyCase(eb.ref("recipient"), tidyEmail(search)), containsInAnyCase(eb.ref("subject"), search)]),
    );
  return readPage(query, paging, (row) => ({ ...row, createdAt: toIso(row.createdAt) }), LONG_LIST);
}
