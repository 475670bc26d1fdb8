import type { Billing } from "@drivesaathi/shared/api/schemas/bill";
import type { Booking, OwnBookingsQuery } from "@drivesaathi/shared/api/schemas/booking";
import type { CompanyTripsQuery } from "@drivesaathi/shared/api/schemas/company";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { cancelReasonOf, isCalledOff, OPEN_STATUSES, type TripStep } from "@drivesaathi/shared/domain/booking-status";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { toIso, toIsoOrNull } from "@drivesaathi/shared/domain/india-time";
import { english } from "@drivesaathi/shared/i18n/english";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import type { Insertable, Selectable, SelectQueryBuilder, Updateable } from "kysely";
import { sql } from "kysely";
import { selectCompanyIdOf } from "../people/companies/booker-store.ts";
import type { Actor } from "../platform/actor.ts";
import { LONG_LIST, preparedPage, readPage } from "../platform/database/paging.ts";
import { prepared } from "../platform/database/prepared.ts";
import type { BookingsTable, Db, Tables } from "../platform/database/tables.ts";
import { containsInAnyCase, matchesSearch } from "../platform/database/text-search.ts";
import { pick } from "../platform/pick.ts";
import { refusal } from "../platform/refusal.ts";
import { inCitiesOf } from "../platform/staff-cities.ts";
import { versionOf } from "../platform/version.ts";
import { addSearchTerms, forgetSearchTerms, searchTextOf } from "./search-store.ts";

export type BookingRow = Selectable<BookingsTable> & {
  driverName: string;
  driverPhotoUrl: string | null;
  driverLinkVersion: number;
  driverLanguage: Language | null;
};
export type BookingQuery = SelectQueryBuilder<Tables, "bookings", BookingRow>;

const PLAN = [
  "startsAt",
  "endsAt",
  "pickupLocation",
  "dropoffLocation",
  "driverId",
  "status",
  "tripStartedAt",
  "tripEndedAt",
] as const;

/** When, where, with whom and how far it has got: what a booking's `version` covers. */
export function planOf(row: BookingRow): Pick<BookingRow, (typeof PLAN)[number]> {
  return pick(row, PLAN);
}

export const CONTACT = ["contactName", "contactPhone", "contactEmail", "specialRequests"] as const;

export function contactOf(row: BookingRow): Pick<BookingRow, (typeof CONTACT)[number]> {
  return pick(row, CONTACT);
}

export function toBooking(row: BookingRow): Booking {
  const reason = cancelReasonOf(row);
  return {
    id: row.id,
    status: row.status,
    driverId: row.driverId,
    driverName: row.driverName,
    driverPhotoUrl: row.driverPhotoUrl,
    bookingType: row.bookingType,
    duration: row.duration,
    contactName: row.contactName,
    contactEmail: row.contactEmail,
    contactPhone: row.contactPhone,
    pickupLocation: row.pickupLocation,
    dropoffLocation: row.dropoffLocation,
    specialRequests: row.specialRequests,
    hourlyRatePaise: row.hourlyRatePaise,
    dailyRatePaise: row.dailyRatePaise,
    totalPaise: row.totalPaise,
    tripType: row.tripType,
    gearbox: row.gearbox,
    vehicleType: row.vehicleType,
    companyId: row.companyId,
    seriesId: row.seriesId,
    language: row.language,
    reference: row.companyReference,
    anyDriver: row.anyDriver === 1,
    cancelReason: reason && english(reason),
    cancelPhrase: reason,
    chargedPaise: isCalledOff(row) ? row.chargedPaise : null,
    version: versionOf(planOf(row)),
    startsAt: toIso(row.startsAt),
    endsAt: toIso(row.endsAt),
    createdAt: toIso(row.createdAt),
    updatedAt: toIso(row.updatedAt),
    cancelledAt: toIsoOrNull(row.cancelledAt),
    payBy: toIsoOrNull(row.payBy),
    tripStartedAt: toIsoOrNull(row.tripStartedAt),
    tripEndedAt: toIsoOrNull(row.tripEndedAt),
  };
}

export function stepOf({
  status,
  tripStartedAt,
  reachedAt,
  setOffAt,
  jobNews,
  answerBy,
  flag,
}: BookingRow): TripStep | null {
  if (status !== "confirmed") return status === "completed" ? "ended" : null;
  if (tripStartedAt !== null) return "driving";
  if (reachedAt !== null) return "reached";
  if (setOffAt !== null) return "on_way";
  const isUnanswered = jobNews === "new" || (jobNews !== null && answerBy !== null);
  return isUnanswered || flag !== null ? "booked" : "accepted";
}

export function passedIdsOf({ passedJson }: BookingRow): number[] {
  return JSON.parse(passedJson);
}

export function billingOf({ billingName, billingAddress, billingState, billingGstin }: BookingRow): Billing {
  return { billingName, billingAddress, billingState, billingGstin };
}

export function selectBookings(db: Db): BookingQuery {
  const driver = db.selectFrom("drivers").whereRef("drivers.id", "=", db.dynamic.ref("bookings.driverId"));
  return db
    .selectFrom("bookings")
    .selectAll()
    .select([
      driver.select("name").as("driverName"),
      driver.select("photoUrl").as("driverPhotoUrl"),
      driver.select("drivers.linkVersion").as("driverLinkVersion"),
      driver.select("drivers.language").as("driverLanguage"),
    ])
    .$castTo<BookingRow>();
}

/** The one place that says whose bookings each actor has. A company's booker has all of the company's. */
export function selectBookingsOf(db: Db, actor: Actor): BookingQuery {
  const all = selectBookings(db);
  switch (actor.role) {
    case "system":
      return all;
    case "customer":
      return all.where((eb) =>
        eb("accountId", "=", actor.account.id).or("companyId", "=", selectCompanyIdOf(db, actor.account)),
      );
    case "guest":
      return all.where("id", "=", actor.bookingId).where("linkVersion", "=", actor.linkVersion);
    case "driver":
      return all.where("id", "=", actor.bookingId);
    default:
      return actor.account.cities ? all.where(inCitiesOf(actor, "driverId")) : all;
  }
}

/** Someone else's booking looks the same as one that does not exist. */
export async function requireBooking(db: Db, actor: Actor, id: string): Promise<BookingRow> {
  const row = await selectBookingsOf(db, actor).where("id", "=", id).executeTakeFirst();
  if (!row) throw refusal("not_found.booking");
  return row;
}

const FIRST_OF_SERIES = sql<boolean>`(series_id is null or not exists (
  select 1 from bookings earlier
  where earlier.series_id = bookings.series_id and earlier.seq < bookings.seq and earlier.account_id || '' = bookings.account_id
))`;

function newestFirst(db: Db, { accountId }: { accountId: string }): BookingQuery {
  return selectBookings(db).where("accountId", "=", accountId).orderBy("seq", "desc");
}

const pageAll = preparedPage(newestFirst);
const pageGrouped = preparedPage((db, owner: { accountId: string }) => newestFirst(db, owner).where(FIRST_OF_SERIES));

/** `grouped` keeps only the first of each series. */
export function pageOwnBookings(
  db: Db,
  accountId: string,
  { grouped, ...paging }: OwnBookingsQuery,
): Promise<Page<BookingRow>> {
  return (grouped ? pageGrouped : pageAll)(db, { accountId }, paging);
}

export function listCompanyTrips(
  db: Db,
  companyId: number,
  { search, past, ...paging }: CompanyTripsQuery,
  now: number,
): Promise<Page<Booking>> {
  let query = selectBookings(db)
    .where("companyId", "=", companyId)
    .where("endsAt", past ? "<=" : ">", now)
    .orderBy("startsAt", past ? "desc" : "asc")
    .orderBy("seq");
  if (search)
    query = query.where((eb) => eb.or([matchesSearch(search), containsInAnyCase(eb.ref("companyReference"), search)]));
  return readPage(query, paging, toBooking, LONG_LIST);
}

/** Bookings made with this key, and those made from exactly these details and not changed since. */
export const listRepeats = prepared(
  (db, { requestKey, requestDigest }: Pick<BookingRow, "requestKey" | "requestDigest">) =>
    selectBookings(db).where((eb) => eb("requestKey", "=", requestKey).or(eb.and({ requestDigest, revision: 0 }))),
);

/** An account's or a driver's trips that are open and not yet over. */
function upcoming(db: Db, owner: { accountId: string } | { driverId: number }, now: number): BookingQuery {
  return selectBookings(db)
    .where((eb) => eb.and(owner))
    .where("status", "in", OPEN_STATUSES)
    .where("endsAt", ">", now);
}

export function listUpcoming(
  db: Db,
  owner: { accountId: string } | { driverId: number },
  now: number,
): Promise<BookingRow[]> {
  return upcoming(db, owner, now).orderBy("startsAt").execute();
}

const selectUpcomingCount = prepared((db, { accountId, now }: { accountId: string; now: number }) =>
  upcoming(db, { accountId }, now)
    .where(sql<boolean>`coalesce((select by_customer from series where series.id = series_id), 1) = 1`)
    .clearSelect()
    .select(sql<number>`count(*)`.as("total")),
);

/** A series that staff have booked does not use up the customer's limit. */
export async function countUpcoming(db: Db, accountId: string, now: number): Promise<number> {
  return (await selectUpcomingCount(db, { accountId, now }))[0]?.total ?? 0;
}

export async function hasCompletedTrip(db: Db, accountId: string): Promise<boolean> {
  const trip = await selectBookings(db)
    .where((eb) => eb.and({ accountId, status: "completed" }))
    .limit(1)
    .executeTakeFirst();
  return trip !== undefined;
}

export function listDueReminders(db: Db, now: number): Promise<BookingRow[]> {
  return selectBookings(db).where("remindAt", "<=", now).limit(100).execute();
}

export function listToWatch(db: Db, now: number): Promise<BookingRow[]> {
  return selectBookings(db).where("watchAt", "<=", now).limit(100).execute();
}

export function listDriversBookings(db: Db, driverId: number, endingAfter: number): Promise<BookingRow[]> {
  return selectBookings(db)
    .where("driverId", "=", driverId)
    .where("endsAt", ">", endingAfter)
    .orderBy("startsAt")
    .execute();
}

/** Those that their drivers are expected at, in order. */
export function listJobsStarting(db: Db, { startsAt, endsAt }: Slot): Promise<BookingRow[]> {
  return selectBookings(db)
    .where("startsAt", ">=", startsAt)
    .where("startsAt", "<", endsAt)
    .where(sql<boolean>`status || '' = 'confirmed' and flag is null`)
    .orderBy("startsAt")
    .execute();
}

export function listUnpaid(db: Db, now: number): Promise<BookingRow[]> {
  return selectBookings(db).where("status", "=", "pending").where("payBy", "<=", now).limit(100).execute();
}

/** The account's own attempts at exactly this time that are still waiting for their payment. */
export function listUnpaidAttempts(db: Db, attempt: Slot & { accountId: string }): Promise<BookingRow[]> {
  return selectBookings(db)
    .where((eb) => eb.and({ ...attempt, status: "pending" }))
    .execute();
}

/** Bookings for any driver that have lost theirs, and have yet to start. */
export function listToReallot(db: Db, now: number, driverId?: number): Promise<BookingRow[]> {
  const flagged = db.selectFrom("bookings").select("seq").where("flag", "is not", null);
  const query = selectBookings(db)
    .where("seq", "in", flagged)
    .where("anyDriver", "=", 1)
    .where("startsAt", ">", now)
    .where("tripStartedAt", "is", null);
  return (driverId ? query.where("driverId", "=", driverId) : query).orderBy("startsAt").orderBy("seq").execute();
}

const insertRow = prepared((db, row: Insertable<BookingsTable>) =>
  db.insertInto("bookings").values(row).returningAll(),
);

export async function insertBooking(
  tx: Db,
  booking: Omit<Insertable<BookingsTable>, "searchText">,
): Promise<Selectable<BookingsTable>> {
  const { contactEmail = null, contactPhone = null } = booking;
  const searchText = searchTextOf({ ...booking, contactEmail, contactPhone });
  const [stored] = await insertRow(tx, { ...booking, searchText });
  if (!stored) throw new Error("An insert returned no row");
  await addSearchTerms(tx, stored);
  return stored;
}

/** All but the status, which only the lifecycle changes. */
export type Amendment = Omit<Updateable<BookingsTable>, "status">;

export async function updateBooking(tx: Db, id: string, changes: Amendment): Promise<void> {
  await tx.updateTable("bookings").set(changes).where("id", "=", id).execute();
}

/** For a change that may touch what staff search by. */
export async function updateContact(tx: Db, before: BookingRow, changes: Amendment): Promise<void> {
  const after = { ...before, ...changes };
  await forgetSearchTerms(tx, before);
  await updateBooking(tx, before.id, { ...changes, searchText: searchTextOf(after) });
  await addSearchTerms(tx, after);
}

/** Its contact details and places have gone, so no driver could do it. */
export function isErased({ id, searchText }: BookingRow): boolean {
  return searchText === id;
}

/** Gives an account the bookings that staff took for the email or the number that it has proved, and returns their ids. */
export async function claimCallerBookings(
  tx: Db,
  accountId: string,
  proved: { contactEmail: string } | { contactPhone: string },
): Promise<string[]> {
  const rows = await tx
    .updateTable("bookings")
    .set({ accountId })
    .where("accountId", "is", null)
    .where((eb) => eb.and(proved))
    .returning("id")
    .execute();
  return rows.map((row) => row.id);
}
