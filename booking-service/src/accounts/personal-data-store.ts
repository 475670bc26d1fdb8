import type { Account } from "@drivesaathi/shared/schemas/account";
import type { Billing } from "@drivesaathi/shared/schemas/bill";
import type { Booking } from "@drivesaathi/shared/schemas/booking";
import type { Rating } from "@drivesaathi/shared/schemas/review";
import { billingOf, selectBookings, toBooking } from "../bookings/booking-store.ts";
import { forgetSearchTerms } from "../bookings/search-store";
import type { Db } from "../database/tables.ts";
import { endSessions, updateAccount } from "./account-store.ts";
import { deleteLinks } from "./link-store.ts";

// What is exported and what is erased are the same things, so they are kept side by side.

const CLOSED = "Closed account";

export interface PersonalData {
  account: Account;
  bookings: (Booking & Billing)[];
  reviews: (Rating & { bookingId: string })[];
}

export async function readPersonalData(db: Db, account: Account): Promise<PersonalData> {
  const bookings = await selectBookings(db, { accountId: account.id }).orderBy("seq").execute();
  const reviews = await db
    .selectFrom("reviews")
    .select(["bookingId", "stars", "comment"])
    .where("bookingId", "in", db.selectFrom("bookings").select("id").where("accountId", "=", account.id))
    .execute();
  return { account, bookings: bookings.map((row) => ({ ...toBooking(row), ...billingOf(row) })), reviews };
}

/** The books keep each booking's driver, times, status and money, the law keeps its documents, and a driver their stars. */
export async function erasePersonalData(tx: Db, { id, email }: Account, at: number): Promise<void> {
  const theirs = tx.selectFrom("bookings").select("id").where("accountId", "=", id);
  for (const booking of await selectBookings(tx, { accountId: id }).execute()) await forgetSearchTerms(tx, booking);
  const contact = { contactName: CLOSED, contactEmail: null, contactPhone: null };
  const billing = { billingName: null, billingAddress: null, billingState: null, billingGstin: null };
  const trip = { pickupLocation: "", dropoffLocation: "", specialRequests: "", cancelReason: null, requestDigest: "" };
  await tx
    .updateTable("bookings")
    .set((eb) => ({ ...contact, ...billing, ...trip, searchText: eb.ref("id") }))
    .where("accountId", "=", id)
    .execute();
  await tx
    .updateTable("bookingEvents")
    .set({ note: null })
    .where("kind", "=", "cancelled")
    .where("bookingId", "in", theirs)
    .execute();
  await tx.updateTable("reviews").set({ authorName: "", comment: "" }).where("bookingId", "in", theirs).execute();
  await tx
    .deleteFrom("outbox")
    .where((eb) => eb("recipient", "=", email).or("bookingId", "in", theirs))
    .execute();
  await tx.deleteFrom("credentials").where("userId", "=", id).execute();
  await deleteLinks(tx, email, ["verify", "reset"]);
  await endSessions(tx, id);
  await updateAccount(tx, id, {
    name: CLOSED,
    email: `${id}@closed.invalid`,
    phone: null,
    searchText: "",
    closedAt: at,
  });
}
