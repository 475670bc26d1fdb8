import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { SelectQueryBuilder } from "kysely";
import { sql } from "kysely";
import type { BookingQuery } from "../../bookings/booking-store.ts";
import { type BookingRow, selectBookings, updateBooking } from "../../bookings/booking-store.ts";
import { addSearchTerms, forgetSearchTerms, searchTextOf } from "../../bookings/search-store.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";

export function selectOwnBookings(db: Db, accountId: string): BookingQuery {
  return selectBookings(db).where("accountId", "=", accountId).orderBy("seq");
}

/** Those that give a number, but for any that are another login's than the record's own. */
export function selectCallersBookings(db: Db, phone: string, login: Account | null): BookingQuery {
  return (
    selectBookings(db)
      .where("contactPhone", "=", phone)
      // Written so that neither engine walks every booking that has no login.
      .where(sql`coalesce(account_id, '')`, "in", ["", login?.id ?? ""])
      .orderBy("seq")
  );
}

export function idsOf(bookings: BookingQuery): SelectQueryBuilder<Tables, "bookings", { id: string }> {
  return bookings.clearSelect().clearOrderBy().select("id");
}

/** One that no login has comes first, as a login can type any number. */
export function findLatestWithNumber(db: Db, phone: string): Promise<BookingRow | undefined> {
  return selectBookings(db)
    .where("contactPhone", "=", phone)
    .orderBy(sql`account_id is null`, "desc")
    .orderBy("seq", "desc")
    .limit(1)
    .executeTakeFirst();
}

/** Past bookings too, as a correction to a bill is mailed. Returns those that had the old address. */
export async function readdressBookings(tx: Db, { id, email }: Account, contactEmail: string): Promise<BookingRow[]> {
  const bookings = await selectBookings(tx).where("accountId", "=", id).where("contactEmail", "=", email).execute();
  for (const booking of bookings) {
    const changed = { ...booking, contactEmail };
    await updateBooking(tx, booking.id, { contactEmail, searchText: searchTextOf(changed) });
    await forgetSearchTerms(tx, booking);
    await addSearchTerms(tx, changed);
  }
  return bookings;
}

export async function handBookingsOver(tx: Db, fromId: string, accountId: string): Promise<void> {
  for (const table of ["bookings", "customers"] as const)
    await tx.updateTable(table).set({ accountId }).where("accountId", "=", fromId).execute();
}
