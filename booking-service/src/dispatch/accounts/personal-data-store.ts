import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { BookingEvent } from "@drivesaathi/shared/api/schemas/history";
import type { PersonalData, TripData } from "@drivesaathi/shared/api/schemas/personal-data";
import { sql } from "kysely";
import type { BookingQuery } from "../../bookings/booking-store.ts";
import { billingOf, toBooking } from "../../bookings/booking-store.ts";
import { forgetSearchTerms } from "../../bookings/search-store.ts";
import { forgetConsent, readConsent } from "../../messages/texts/consent-store.ts";
import { updateAccount } from "../../people/account-store.ts";
import { deleteBookersOf } from "../../people/companies/booker-store.ts";
import type { CustomerRow } from "../../people/customers/customer-store.ts";
import {
  deleteCustomer,
  hasNothingNoted,
  NOTHING_NOTED,
  toCustomerRecord,
  updateCustomer,
} from "../../people/customers/customer-store.ts";
import { listTiedCustomers } from "../../people/customers/login-tie-store.ts";
import { deleteLinks, deleteLinksOf } from "../../people/logins/link-store.ts";
import { endSessions } from "../../people/logins/session-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { eraseAccountMail, eraseBookingMail, eraseCodesSent } from "./account-mail-store.ts";
import { findLatestWithNumber, idsOf, selectOwnBookings } from "./own-booking-store.ts";

// What is exported and what is erased are the same things, so they are kept side by side.

const CLOSED = "Closed account";
const ERASED = "Erased customer";

/** These notes are only times, amounts and drivers. Any other may hold what someone typed. */
const IMPERSONAL_NOTES: BookingEvent["kind"][] = [
  "moved",
  "driver_replaced",
  "flagged",
  "rated",
  "trip_recorded",
  "billed",
  "stepped_back",
  "upi_claimed",
  "upi_denied",
];

export async function readTripData(db: Db, theirs: BookingQuery): Promise<TripData> {
  const bookings = await theirs.execute();
  const reviews = await db
    .selectFrom("reviews")
    .select(["bookingId", "stars", "comment"])
    .where("bookingId", "in", idsOf(theirs))
    .execute();
  return { bookings: bookings.map((row) => ({ ...toBooking(row), ...billingOf(row) })), reviews };
}

export async function readPersonalData(db: Db, account: Account): Promise<PersonalData> {
  const records = (await listTiedCustomers(db, account)).filter(({ numberShared }) => !numberShared);
  const trips = await readTripData(db, selectOwnBookings(db, account.id));
  return {
    account,
    consent: await readConsent(db, account.provedPhone),
    customerRecords: records.map(toCustomerRecord),
    ...trips,
  };
}

/** The monthly accounts that have no other bookings than these. */
async function eraseRegulars(tx: Db, bookings: BookingQuery, name: string): Promise<void> {
  const others = tx.selectFrom("bookings").select("seq").whereRef("companyId", "=", tx.dynamic.ref("companies.id"));
  await tx
    .updateTable("companies")
    .set({
      name,
      gstin: null,
      address: null,
      state: null,
      email: null,
      phone: null,
      searchText: "",
      identity: sql`'erased ' || id`,
    })
    .where("kind", "=", "regular")
    .where("id", "in", bookings.clearSelect().clearOrderBy().select("companyId"))
    .where(({ not, exists }) => not(exists(others.where("bookings.id", "not in", idsOf(bookings)))))
    .execute();
}

/** The books keep each booking's driver, times, status and money, the law keeps its documents, and a driver their stars. */
async function eraseTripData(tx: Db, bookings: BookingQuery, contactName: string, at: number): Promise<void> {
  const theirs = idsOf(bookings);
  for (const booking of await bookings.execute()) await forgetSearchTerms(tx, booking);
  await tx
    .updateTable("bookingEvents")
    .set({ note: null, phraseJson: null })
    .where("kind", "not in", IMPERSONAL_NOTES)
    .where("bookingId", "in", theirs)
    .execute();
  await tx.updateTable("reviews").set({ authorName: "", comment: "" }).where("bookingId", "in", theirs).execute();
  await eraseBookingMail(tx, bookings, at);
  await eraseRegulars(tx, bookings, contactName);

  // Last, as a caller's bookings are found by their number.
  const contact = { contactName, contactEmail: null, contactPhone: null, language: null };
  const billing = { billingName: null, billingAddress: null, billingState: null, billingGstin: null };
  const trip = {
    pickupLocation: "",
    dropoffLocation: "",
    specialRequests: "",
    companyReference: "",
    cancelReason: null,
    cancelPhraseJson: null,
    wantedMoveJson: null,
  };
  const request = { requestKey: null, requestDigest: "" };
  await tx
    .updateTable("bookings")
    .set((eb) => ({ ...contact, ...billing, ...trip, ...request, searchText: eb.ref("id") }))
    .where("id", "in", theirs)
    .execute();
}

/** Call it once their bookings are erased. A number that is blocked, or that other bookings give, is kept: then it is true. */
async function eraseRecord(tx: Db, customer: CustomerRow): Promise<boolean> {
  const latest = await findLatestWithNumber(tx, customer.phone);
  if (!latest && customer.blockedAt === null) {
    await deleteCustomer(tx, customer.id);
    return false;
  }
  const {
    contactName: name = ERASED,
    contactEmail: email = null,
    accountId = null,
    gearbox = null,
    vehicleType = null,
  } = latest ?? {};
  await updateCustomer(tx, customer, { ...NOTHING_NOTED, name, email, accountId, gearbox, vehicleType });
  return true;
}

/** What staff noted may be about another user of the number, so it stays, and passes to no login. */
async function takeLoginOffRecord(tx: Db, customer: CustomerRow): Promise<void> {
  const latest = await findLatestWithNumber(tx, customer.phone);
  const email = latest?.accountId === null ? latest.contactEmail : null;
  await updateCustomer(tx, customer, { name: latest?.contactName ?? ERASED, email, accountId: null });
}

async function forgetNumber(tx: Db, phone: string): Promise<void> {
  await forgetConsent(tx, phone);
  await eraseCodesSent(tx, phone);
}

/** True if the number had to be kept. */
export async function eraseCustomerData(
  tx: Db,
  customer: CustomerRow,
  bookings: BookingQuery,
  at: number,
): Promise<boolean> {
  await eraseTripData(tx, bookings, ERASED, at);
  await forgetNumber(tx, customer.phone);
  return eraseRecord(tx, customer);
}

export async function erasePersonalData(tx: Db, account: Account, at: number): Promise<void> {
  const { id, email, emailVerified } = account;
  await eraseTripData(tx, selectOwnBookings(tx, id), CLOSED, at);
  for (const customer of await listTiedCustomers(tx, account, { lock: true }))
    await (customer.numberShared && !hasNothingNoted(customer) ? takeLoginOffRecord : eraseRecord)(tx, customer);
  await eraseAccountMail(tx, account);
  await deleteBookersOf(tx, account);
  await tx.deleteFrom("credentials").where("userId", "=", id).execute();
  await deleteLinksOf(tx, id, ["change-email"]);
  // An invitation to an address that was never verified may be someone else's.
  await deleteLinks(tx, email, emailVerified ? ["verify", "reset", "invite"] : ["verify", "reset"]);
  if (account.provedPhone) await forgetNumber(tx, account.provedPhone);
  await closeLogin(tx, id, at);
}

export async function closeLogin(tx: Db, id: string, at: number): Promise<void> {
  await endSessions(tx, id);
  await updateAccount(tx, id, {
    name: CLOSED,
    email: `${id}@closed.invalid`,
    phone: null,
    provedPhone: null,
    language: null,
    searchText: "",
    closedAt: at,
  });
}
