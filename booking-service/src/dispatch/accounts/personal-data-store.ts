import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { BookingEvent } from "@drivesaathi/shared/api/schemas/history";
import type { PersonalData } from "@drivesaathi/shared/api/schemas/personal-data";
import { billingOf, toBooking } from "../../bookings/booking-store.ts";
import { forgetSearchTerms } from "../../bookings/search-store.ts";
import { updateAccount } from "../../people/account-store.ts";
import { deleteLinks, deleteLinksOf } from "../../people/logins/link-store.ts";
import { endSessions } from "../../people/logins/session-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { eraseMail } from "./account-mail-store.ts";
import { listAllBookings, selectBookingIds } from "./own-booking-store.ts";

// What is exported and what is erased are the same things, so they are kept side by side.

const CLOSED = "Closed account";

/** These notes are only times, amounts and drivers. Any other may hold what someone typed. */
const IMPERSONAL_NOTES: BookingEvent["kind"][] = [
  "moved",
  "driver_replaced",
  "flagged",
  "rated",
  "trip_recorded",
  "billed",
];

export async function readPersonalData(db: Db, account: Account): Promise<PersonalData> {
  const bookings = await listAllBookings(db, account.id);
  const reviews = await db
    .selectFrom("reviews")
    .select(["bookingId", "stars", "comment"])
    .where("bookingId", "in", selectBookingIds(db, account.id))
    .execute();
  return { account, bookings: bookings.map((row) => ({ ...toBooking(row), ...billingOf(row) })), reviews };
}

/** The books keep each booking's driver, times, status and money, the law keeps its documents, and a driver their stars. */
export async function erasePersonalData(tx: Db, account: Account, at: number): Promise<void> {
  const { id, email, emailVerified } = account;
  const theirs = selectBookingIds(tx, id);
  for (const booking of await listAllBookings(tx, id)) await forgetSearchTerms(tx, booking);
  const contact = { contactName: CLOSED, contactEmail: null, contactPhone: null };
  const billing = { billingName: null, billingAddress: null, billingState: null, billingGstin: null };
  const trip = {
    pickupLocation: "",
    dropoffLocation: "",
    specialRequests: "",
    cancelReason: null,
    wantedMoveJson: null,
  };
  const request = { requestKey: null, requestDigest: "" };
  await tx
    .updateTable("bookings")
    .set((eb) => ({ ...contact, ...billing, ...trip, ...request, searchText: eb.ref("id") }))
    .where("accountId", "=", id)
    .execute();
  await tx
    .updateTable("bookingEvents")
    .set({ note: null, phraseJson: null })
    .where("kind", "not in", IMPERSONAL_NOTES)
    .where("bookingId", "in", theirs)
    .execute();
  await tx.updateTable("reviews").set({ authorName: "", comment: "" }).where("bookingId", "in", theirs).execute();
  await eraseMail(tx, account, at);
  await tx.deleteFrom("credentials").where("userId", "=", id).execute();
  await deleteLinksOf(tx, id, ["change-email"]);
  // An invitation to an address that was never verified may be someone else's.
  await deleteLinks(tx, email, emailVerified ? ["verify", "reset", "invite"] : ["verify", "reset"]);
  await endSessions(tx, id);
  await updateAccount(tx, id, {
    name: CLOSED,
    email: `${id}@closed.invalid`,
    phone: null,
    searchText: "",
    closedAt: at,
  });
}
