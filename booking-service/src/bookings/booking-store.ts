import { OPEN_STATUSES } from "@drivesaathi/shared/booking-status";
import { toIso } from "@drivesaathi/shared/india-time";
import type { Booking } from "@drivesaathi/shared/schemas/booking";
import type { Page, Paging } from "@drivesaathi/shared/schemas/paging";
import type { Insertable, Selectable, SelectQueryBuilder, Updateable } from "kysely";
import { countRows, readPage } from "../database/paging.ts";
import type { BookingsTable, Db, Tables } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";

export type BookingRow = Selectable<BookingsTable> & { driverName: string; driverPhotoUrl: string | null };

/** Whose bookings to look among: one account's, or with `{}` everyone's. */
export interface Scope {
  accountId?: string;
}

export function toBooking(row: BookingRow): Booking {
  const { seq: _seq, accountId: _account, requestKey: _key, requestDigest: _digest, ...shown } = row;
  return {
    ...shown,
    startsAt: toIso(row.startsAt),
    endsAt: toIso(row.endsAt),
    createdAt: toIso(row.createdAt),
    updatedAt: toIso(row.updatedAt),
    cancelledAt: row.cancelledAt === null ? null : toIso(row.cancelledAt),
  };
}

function selectBookings(db: Db, { accountId }: Scope): SelectQueryBuilder<Tables, "bookings", BookingRow> {
  const driver = db.selectFrom("drivers").whereRef("drivers.id", "=", db.dynamic.ref("bookings.driverId"));
  const query = db
    .selectFrom("bookings")
    .selectAll()
    .select([driver.select("name").as("driverName"), driver.select("photoUrl").as("driverPhotoUrl")])
    .$castTo<BookingRow>();
  return accountId === undefined ? query : query.where("accountId", "=", accountId);
}

/** Someone else's booking looks the same as one that does not exist. */
export async function requireBooking(db: Db, scope: Scope, id: string, { lock = false } = {}): Promise<BookingRow> {
  const row = await selectBookings(db, scope)
    .where("id", "=", id)
    .$if(lock, (query) => query.forNoKeyUpdate())
    .executeTakeFirst();
  if (!row) throw new Refusal("not_found", "We could not find that booking.");
  return row;
}

export function listBookings(db: Db, scope: Scope, paging: Paging): Promise<Page<Booking>> {
  return readPage(selectBookings(db, scope).orderBy("seq", "desc"), paging, toBooking);
}

export function findByRequestKey(db: Db, accountId: string, requestKey: string): Promise<BookingRow | undefined> {
  return selectBookings(db, { accountId }).where("requestKey", "=", requestKey).executeTakeFirst();
}

/** An open booking made from exactly these details. */
export function findTwin(
  db: Db,
  accountId: string,
  requestDigest: string,
  endsAt: number,
): Promise<BookingRow | undefined> {
  return selectBookings(db, { accountId })
    .where("status", "in", OPEN_STATUSES)
    .where("endsAt", "=", endsAt)
    .where("requestDigest", "=", requestDigest)
    .executeTakeFirst();
}

export function countUpcoming(db: Db, accountId: string, now: number): Promise<number> {
  return countRows(selectBookings(db, { accountId }).where("status", "in", OPEN_STATUSES).where("endsAt", ">", now));
}

export async function hasCompletedTrip(db: Db, accountId: string): Promise<boolean> {
  const trip = await selectBookings(db, { accountId }).where("status", "=", "completed").limit(1).executeTakeFirst();
  return trip !== undefined;
}

export function countBookings(db: Db): Promise<number> {
  return countRows(db.selectFrom("bookings"));
}

export function insertBooking(tx: Db, booking: Insertable<BookingsTable>): Promise<Selectable<BookingsTable>> {
  return tx.insertInto("bookings").values(booking).returningAll().executeTakeFirstOrThrow();
}

export async function updateBooking(tx: Db, id: string, changes: Updateable<BookingsTable>): Promise<void> {
  await tx.updateTable("bookings").set(changes).where("id", "=", id).execute();
}
