import { priceTrip } from "@drivesaathi/shared/domain/bill";
import { HIRE_TERMS } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, HOUR_MS, monthOf, startOfDay, toIso, toMonthField } from "@drivesaathi/shared/domain/india-time";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import { sql } from "kysely";
import { termsToCopy } from "../../booking-service/src/bookings/booking-terms.ts";
import { searchTermsOf, searchTextOf } from "../../booking-service/src/bookings/search-store.ts";
import {
  SAMPLE_BUSINESS,
  sampleCompany,
  sampleCustomer,
  sampleDriver,
} from "../../booking-service/src/demo/sample-people.ts";
import { sampleTrip } from "../../booking-service/src/demo/sample-trip.ts";
import { readFirm, saveFirm } from "../../booking-service/src/firm/firm-store.ts";
import { columnsOf } from "../../booking-service/src/fleet/driver-row.ts";
import { companySearchText, insertCompany } from "../../booking-service/src/people/companies/company-store.ts";
import { customerSearchText } from "../../booking-service/src/people/customers/customer-store.ts";
import { hashPassword } from "../../booking-service/src/people/logins/password-hash.ts";
import { QUEUE_EVERY_CUSTOMER } from "../../booking-service/src/platform/database/migrations/016-totals.ts";
import { foldTallies } from "../../booking-service/src/platform/tally-store.ts";
import { PASSWORD } from "./api-client.ts";
import { insertRows, isPostgres } from "./bulk-insert.ts";
import { ledgerWriter } from "./generate-ledger.ts";
import { seededRandom } from "./seeded-random.ts";

// The demo's people and trips at any size, the same for the same seed, and written in bulk. By default that is a hundred
// bookings a driver, ten a customer and a company for every 5,000, over two years.

export const CITIES = "Delhi Mumbai Bengaluru Chennai Kolkata Hyderabad Pune Jaipur Kochi Indore".split(" ");
const WEEKS = { ahead: 4, all: 100 };
/** The first customers have the usual test password. */
export const LOGINS = 20;

export const companiesFor = (bookings) => Math.ceil(bookings / 5000);

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const accountIdOf = (number) => `customer-${number}`;

async function addCustomers(db, { customers, cities, now }) {
  const dates = { createdAt: toIso(now), updatedAt: toIso(now) };
  const accounts = [];
  const records = [];
  for (const number of numbers(customers)) {
    const [accountId, contact] = [accountIdOf(number), sampleCustomer(number)];
    const { name, email } = contact;
    const city = cities[number % cities.length];
    accounts.push({ id: accountId, name, email, searchText: foldForSearch(name, email), ...dates });
    records.push({ ...contact, accountId, city, searchText: customerSearchText(contact), createdAt: now });
  }
  const login = { providerId: "credential", password: await hashPassword(PASSWORD), ...dates };
  await insertRows(db, "accounts", accounts);
  await insertRows(db, "customers", records);
  await insertRows(
    db,
    "credentials",
    accounts.slice(0, LOGINS).map(({ id }) => ({ id, userId: id, accountId: id, ...login })),
  );
}

async function addCompanies(db, count) {
  const companies = [];
  for (const details of numbers(count).map(sampleCompany)) {
    const filing = { kind: "company", identity: details.name, searchText: companySearchText(details) };
    companies.push(await insertCompany(db, { ...details, ...filing, creditDays: 30 }));
  }
  return companies;
}

/** Each driver has one trip a week, always on the same day. */
function dayOf(seq, { drivers, firstDay }) {
  return firstDay + Math.floor(((seq - 1) * 7) / drivers.length) * DAY_MS;
}

function makeTrip(seq, world) {
  const { drivers, companies, customers, terms, termsJson, now, random } = world;
  const { int, chance, pick } = random;
  const trip = sampleTrip(random);
  const { bookingType, duration } = trip.hire;
  const driverId = ((seq - 1) % drivers.length) + 1;
  const { hourlyRatePaise, dailyRatePaise, sharePercent } = drivers[driverId - 1];
  const startsAt = dayOf(seq, world) + trip.startHour * HOUR_MS;
  const endsAt = startsAt + duration * HIRE_TERMS[bookingType].unitMs;
  const status = trip.outcome === "cancelled" || endsAt < now ? trip.outcome : "confirmed";
  const isDriven = status === "completed";
  const isOpenBill = isDriven && endsAt > now - DAY_MS && chance(10);
  const tollsPaise = isDriven ? trip.tollsPaise : 0;
  const record = { driven: null, earlyStartCharged: false, dutyHours: null, tollsPaise, parkingPaise: 0 };
  const price = priceTrip({ hourlyRatePaise, dailyRatePaise }, terms, trip.hire, undefined, record);

  const number = int(1, customers);
  const { name: contactName, email: contactEmail, phone: contactPhone } = sampleCustomer(number);
  const hex = () => int(0, 0xffffffff).toString(16).padStart(8, "0");
  const id = `${hex()}-0000-4000-8000-0000${hex()}`;
  const createdAt = Math.min(now, startsAt - 28 * DAY_MS);
  const booking = {
    id,
    accountId: accountIdOf(number),
    contactName,
    contactEmail,
    contactPhone,
    driverId,
    status,
    startsAt,
    endsAt,
    bookingType,
    duration,
    hourlyRatePaise,
    dailyRatePaise,
    sharePercent,
    termsJson,
    tollsPaise,
    totalPaise: price.totalPaise,
    createdAt,
    updatedAt: createdAt,
    pickupLocation: "1 Sample Road",
    dropoffLocation: "Airport",
    specialRequests: "",
    requestDigest: hex() + hex(),
    searchText: searchTextOf({ id, contactName, contactEmail, contactPhone }),
    flag: isOpenBill ? "not_billed" : null,
    jobNews: status === "confirmed" && chance(5) ? "new" : null,
    billClosedAt: isDriven && !isOpenBill ? endsAt : null,
    companyId: trip.payment === "credit" ? pick(companies).id : null,
    invoiceId: null,
    duesStatus: null,
  };
  return { seq, trip, booking, ledger: { price, totalPaise: price.totalPaise } };
}

async function saveBookings(tx, trips) {
  const rows = trips.map(({ booking }) => booking);
  const terms = trips.flatMap(({ booking, seq }) => searchTermsOf(booking).map((term) => ({ term, seq })));
  const events = rows.map(({ id, accountId, createdAt }) => ({
    bookingId: id,
    kind: "confirmed",
    actorId: accountId,
    actedAs: "customer",
    at: createdAt,
  }));
  const holds = rows
    .filter(({ status }) => status !== "cancelled")
    .map(({ id, driverId, startsAt, endsAt }) => ({ bookingId: id, driverId, startsAt, endsAt }));
  await insertRows(tx, "bookings", rows);
  await insertRows(tx, "search_terms", terms);
  await insertRows(tx, "booking_events", events);
  await insertRows(tx, "holds", holds);
}

/** Fills an empty database, a month at a time. */
export async function generateFirm(
  db,
  { bookings, drivers = bookings / WEEKS.all, cities = CITIES, now, seed = 1, onProgress = () => {} },
) {
  const random = seededRandom(seed);
  const firm = await saveFirm(db, { ...(await readFirm(db)), ...SAMPLE_BUSINESS });
  const terms = termsToCopy(firm, { ...firm, dailyDutyHours: 12 });
  const world = {
    ...{ firm, terms, termsJson: JSON.stringify(terms), cities, now, random, customers: bookings / 10 },
    firstDay: startOfDay(now) - (bookings / drivers - WEEKS.ahead) * 7 * DAY_MS,
    drivers: numbers(drivers).map((number) => sampleDriver(number, cities[number % cities.length], now, random)),
    companies: await addCompanies(db, companiesFor(bookings)),
  };
  const roster = world.drivers.map((details, index) => ({ ...columnsOf(details), sample: 1, turn: index + 1 }));
  await insertRows(db, "drivers", roster);
  await addCustomers(db, world);

  const ledger = ledgerWriter(world);
  for (let seq = 1; seq <= bookings; ) {
    const month = monthOf(toMonthField(dayOf(seq, world)));
    const trips = [];
    while (seq <= bookings && dayOf(seq, world) < month.endsAt) trips.push(makeTrip(seq++, world));
    await db.transaction().execute(async (tx) => {
      await ledger.bill(tx, month, trips);
      await saveBookings(tx, trips);
      await ledger.save(tx);
    });
    onProgress(seq - 1);
  }
  await db.transaction().execute(ledger.saveBalances);
  await sql.raw(QUEUE_EVERY_CUSTOMER).execute(db);
  await foldTallies({ db });
  // PostgreSQL's autovacuum would get to it. On SQLite it is the service's own job.
  if (isPostgres(db)) await sql`analyze`.execute(db);
}
