import type { BookingEvent } from "@drivesaathi/shared/api/schemas/booking";
import type { Dashboard } from "@drivesaathi/shared/api/schemas/dashboard";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import type { Insertable } from "kysely";
import { prepared } from "../platform/database/prepared.ts";
import type { BookingEventsTable, Db } from "../platform/database/tables.ts";

const EVENT_COLUMNS = ["kind", "note", "at", "accounts.name as actorName", "accounts.role as actorRole"] as const;

const insertEvent = prepared((db, event: Insertable<BookingEventsTable>) =>
  db.insertInto("bookingEvents").values(event),
);

export async function recordEvent(tx: Db, event: Insertable<BookingEventsTable>): Promise<void> {
  await insertEvent(tx, event);
}

export async function listHistory(db: Db, bookingId: string): Promise<BookingEvent[]> {
  const rows = await db
    .selectFrom("bookingEvents")
    .leftJoin("accounts", "accounts.id", "actorId")
    .select(EVENT_COLUMNS)
    .where("bookingId", "=", bookingId)
    .orderBy("seq")
    .execute();
  return rows.map((row) => ({ ...row, at: toIso(row.at) }));
}

export async function listRecentActivity(db: Db, limit: number): Promise<Dashboard["recentActivity"]> {
  const rows = await db
    .selectFrom("bookingEvents")

    .leftJoin("accounts", "accounts.id", "actorId")
    .select([...EVENT_COLUMNS, "bookingId"])
    .orderBy("bookingEvents.seq", "desc")
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...row, at: toIso(row.at) }));
}

/** Who made the booking. */
export async function findBookerId(db: Db, bookingId: string): Promise<string | null | undefined> {
  const first = db.selectFrom("bookingEvents").select("actorId").where("bookingId", "=", bookingId).orderBy("seq");
  return (await first.limit(1).executeTakeFirst())?.actorId;
}
