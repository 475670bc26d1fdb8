import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { SelectQueryBuilder } from "kysely";
import { type BookingRow, selectBookings, updateBooking } from "../../bookings/booking-store.ts";
import { addSearchTerms, forgetSearchTerms, searchTextOf } from "../../bookings/search-store.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";

export function selectBookingIds(db: Db, accountId: string): SelectQueryBuilder<Tables, "bookings", { id: string }> {
  return db.selectFrom("bookings").select("id").where("accountId", "=", accountId);
}

export function listAllBookings(db: Db, accountId: string): Promise<BookingRow[]> {
  return selectBookings(db).where("accountId", "=", accountId).orderBy("seq").execute();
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
