import type { Dashboard } from "@drivesaathi/shared/api/schemas/dashboard";
import type { BookingEvent } from "@drivesaathi/shared/api/schemas/history";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { isStaffRole } from "@drivesaathi/shared/domain/permissions";
import { english } from "@drivesaathi/shared/i18n/english";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Insertable, Selectable, SelectQueryBuilder } from "kysely";
import { sql } from "kysely";
import { type Actor, accountIdOf, type Staff } from "../platform/actor.ts";
import { prepared } from "../platform/database/prepared.ts";
import type { BookingEventsTable, Db, Tables } from "../platform/database/tables.ts";
import { inCitiesOf } from "../platform/staff-cities.ts";

type EventRow = Selectable<BookingEventsTable> & {
  accountName: string | null;
  driverName: string | null;
  guestName: string | null;
};

const insertEvent = prepared((db, event: Insertable<BookingEventsTable>) =>
  db.insertInto("bookingEvents").values(event),
);

/** Adds a line to a booking's history. It keeps the role that the actor had, whatever becomes of them. */
export async function recordEvent(
  { tx, actor, at, booking }: { tx: Db; actor: Actor; at: number; booking: { id: string } },
  kind: BookingEvent["kind"],
  detail?: Phrase | null,
): Promise<void> {
  const by = {
    actedAs: actor.role,
    actorId: accountIdOf(actor),
    driverId: actor.role === "driver" ? actor.driverId : null,
  };
  await insertEvent(tx, { bookingId: booking.id, kind, phraseJson: detail ? JSON.stringify(detail) : null, ...by, at });
}

function selectEvents(db: Db): SelectQueryBuilder<Tables, "bookingEvents", EventRow> {
  return db
    .selectFrom("bookingEvents")
    .selectAll()
    .select((eb) => [
      eb.selectFrom("accounts").select("name").whereRef("accounts.id", "=", "actorId").as("accountName"),
      eb.selectFrom("drivers").select("name").whereRef("drivers.id", "=", "driverId").as("driverName"),
      eb
        .selectFrom("bookings")
        .select("contactName")
        .whereRef("bookings.id", "=", "bookingId")
        .where("actedAs", "=", "guest")
        .as("guestName"),
    ]);
}

function toEvent({ kind, bookingId, actedAs, phraseJson, ...row }: EventRow): BookingEvent & { bookingId: string } {
  const detail: Phrase | null = JSON.parse(phraseJson ?? "null");
  return {
    kind,
    bookingId,
    note: detail ? english(detail) : row.note,
    phrase: detail,
    at: toIso(row.at),
    actorName: row.accountName ?? row.driverName ?? row.guestName,
    actorRole: isStaffRole(actedAs) ? "staff" : actedAs === "customer" ? actedAs : null,
    actedAs,
  };
}

export async function listHistory(db: Db, bookingId: string): Promise<BookingEvent[]> {
  return (await selectEvents(db).where("bookingId", "=", bookingId).orderBy("seq").execute()).map(toEvent);
}

/** How far back to look for a dispatcher's cities, so that a quiet one does not cost a read of the whole history. */
const RECENT_EVENTS = 2000;

export async function listRecentActivity(db: Db, staff: Staff, limit: number): Promise<Dashboard["recentActivity"]> {
  let events = selectEvents(db).orderBy("seq", "desc").limit(limit);
  if (staff.account.cities) {
    const booking = db
      .selectFrom("bookings")
      .select("id")
      .whereRef("id", "=", db.dynamic.ref("bookingEvents.bookingId"));
    events = events
      .where("seq", ">", sql<number>`(select max(seq) from booking_events) - ${RECENT_EVENTS}`)
      .where(({ exists }) => exists(booking.where(inCitiesOf(staff, "bookings.driverId"))));
  }
  return (await events.execute()).map(toEvent);
}

/** As against taken by staff. It may have been made by an account that has since joined its present one. */
export async function wasMadeByLogin(
  db: Db,
  { id, accountId }: { id: string; accountId: string | null },
): Promise<boolean> {
  const events = db.selectFrom("bookingEvents").select(["actorId", "actedAs"]).where("bookingId", "=", id);
  const first = await events.orderBy("seq").limit(1).executeTakeFirst();
  return first?.actedAs === "customer" || first?.actorId === accountId;
}

export async function wasUpiDenied(db: Db, bookingId: string): Promise<boolean> {
  const events = db.selectFrom("bookingEvents").select("kind").where("bookingId", "=", bookingId);
  const last = await events
    .where("kind", "in", ["upi_claimed", "upi_denied"])
    .orderBy("seq", "desc")
    .executeTakeFirst();
  return last?.kind === "upi_denied";
}
