import { driverDetailsSchema } from "@drivesaathi/shared/api/schemas/driver-record";
import { HIRE_TERMS } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, HOUR_MS, startOfDay, toDateField, toIso } from "@drivesaathi/shared/domain/india-time";
import { hirePaise } from "@drivesaathi/shared/domain/price";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import { sql } from "kysely";
import { searchTermsOf, searchTextOf } from "../../booking-service/src/bookings/search-store.ts";
import { columnsOf } from "../../booking-service/src/fleet/driver-row.ts";
import { customerSearchText } from "../../booking-service/src/people/customers/customer-store.ts";
import { hashPassword } from "../../booking-service/src/people/logins/password-hash.ts";
import { foldTallies } from "../../booking-service/src/platform/tally-store.ts";
import { PASSWORD } from "./api-client.ts";
import { DRIVER } from "./sample-driver.ts";
import { seededRandom } from "./seeded-random.ts";

// A sample firm of any size, the same for the same seed: by default a hundred bookings a driver and ten a customer, over two years.

export const CITIES = "Delhi Mumbai Bengaluru Chennai Kolkata Hyderabad Pune Jaipur Kochi Indore".split(" ");
const SYLLABLES = "ka ra ma na vi su de pa ja ti la ha ni ro me shi".split(" ");
const WEEKS = { ahead: 4, all: 100 };
const WEEK_MS = 7 * DAY_MS;
/** The first customers have the usual test password. */
export const LOGINS = 20;

function word(number) {
  const text = [0, 4, 8].map((shift) => SYLLABLES[(number >> shift) % 16]).join("");
  return text[0].toUpperCase() + text.slice(1);
}

/** From 500 first names and 300 surnames, so that a larger firm has more namesakes. */
export function sampleCustomer(number) {
  const name = `${word(number % 499)} ${word(1000 + (number % 307))}`;
  return {
    id: `customer-${number}`,
    name,
    email: `sample${number}@example.com`,
    phone: `+9160${String(number).padStart(8, "0")}`,
  };
}

const literal = (value) => (typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value));

/** As plain SQL, which is several times faster than the query builder at this size. */
async function insert(db, table, rows) {
  const columns = Object.keys(rows[0]).map((name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
  for (let start = 0; start < rows.length; start += 2000) {
    const values = rows.slice(start, start + 2000).map((row) => `(${Object.values(row).map(literal)})`);
    await sql.raw(`insert into ${table} (${columns}) values ${values}`).execute(db);
  }
}

function driver(number, { cities, now }, { int, chance }) {
  const details = driverDetailsSchema.parse({
    ...DRIVER,
    name: `Sample ${word(number)} ${word(int(0, 4000))}`,
    city: cities[number % cities.length],
    gearboxes: chance(30) ? ["Manual", "Automatic"] : ["Manual"],
    vehicleTypes: chance(30) ? ["Sedan", "SUV"] : ["Sedan"],
    hourlyRatePaise: int(25, 50) * 10_00,
    weeklyDayOff: chance(20) ? int(0, 6) : null,
    licenceExpiresOn: toDateField(now + int(29, 3650) * DAY_MS),
  });
  return { ...columnsOf(details), sample: 1, turn: number };
}

function account(number, now) {
  const { id, name, email } = sampleCustomer(number);
  return { id, name, email, searchText: foldForSearch(name, email), createdAt: toIso(now), updatedAt: toIso(now) };
}

function customer(number, { cities, now }) {
  const { id: accountId, ...contact } = sampleCustomer(number);
  const city = cities[number % cities.length];
  return { ...contact, accountId, city, searchText: customerSearchText(contact), createdAt: now };
}

function booking(seq, { drivers, customers, pastWeeks, now }, { int, chance }) {
  const [week, place] = [Math.floor((seq - 1) / drivers), (seq - 1) % drivers];
  const startsAt =
    startOfDay(now) + (week - pastWeeks) * WEEK_MS + Math.floor((place * 7) / drivers) * DAY_MS + int(6, 18) * HOUR_MS;
  const hire = chance(90)
    ? { bookingType: "hourly", duration: int(1, 8) }
    : { bookingType: "daily", duration: int(1, 3) };
  const endsAt = startsAt + hire.duration * HIRE_TERMS[hire.bookingType].unitMs;
  const status = chance(10) ? "cancelled" : endsAt < now ? "completed" : "confirmed";
  const {
    id: accountId,
    name: contactName,
    email: contactEmail,
    phone: contactPhone,
  } = sampleCustomer(int(1, customers));
  const hex = () => int(0, 0xffffffff).toString(16).padStart(8, "0");
  const id = `${hex()}-0000-4000-8000-0000${hex()}`;
  const rates = { hourlyRatePaise: 300_00, dailyRatePaise: 2000_00 };
  const createdAt = Math.min(now, startsAt - 28 * DAY_MS);
  return {
    ...{ id, accountId, contactName, contactEmail, contactPhone, driverId: place + 1, status, startsAt, endsAt },
    ...{ ...hire, ...rates, totalPaise: hirePaise(rates, hire), createdAt, updatedAt: createdAt },
    ...{
      pickupLocation: "1 Sample Road",
      dropoffLocation: "Airport",
      specialRequests: "",
      requestDigest: hex() + hex(),
    },
    searchText: searchTextOf({ id, contactName, contactEmail, contactPhone }),
    flag: status === "completed" && endsAt > now - DAY_MS && chance(10) ? "not_billed" : null,
    jobNews: status === "confirmed" && chance(5) ? "new" : null,
  };
}

/** Fills an empty database. */
export async function generateFirm(
  db,
  { bookings, drivers = bookings / WEEKS.all, cities = CITIES, now, seed = 1, onProgress = () => {} },
) {
  const random = seededRandom(seed);
  const firm = { drivers, cities, customers: bookings / 10, pastWeeks: bookings / drivers - WEEKS.ahead, now };
  const numbers = (count, from = 1) => Array.from({ length: count }, (_, index) => from + index);
  const password = await hashPassword(PASSWORD);

  await insert(
    db,
    "drivers",
    numbers(firm.drivers).map((number) => driver(number, firm, random)),
  );
  await insert(
    db,
    "accounts",
    numbers(firm.customers).map((number) => account(number, now)),
  );
  await insert(
    db,
    "customers",
    numbers(firm.customers).map((number) => customer(number, firm)),
  );
  const logins = numbers(LOGINS).map((number) => account(number, now));
  await insert(
    db,
    "credentials",
    logins.map(({ id, createdAt, updatedAt }) => ({
      id,
      userId: id,
      accountId: id,
      providerId: "credential",
      password,
      createdAt,
      updatedAt,
    })),
  );

  for (let done = 0; done < bookings; done += bookings / 20) {
    const rows = numbers(bookings / 20, done + 1).map((seq) => booking(seq, firm, random));
    await db.transaction().execute(async (tx) => {
      await insert(tx, "bookings", rows);
      await insert(
        tx,
        "search_terms",
        rows.flatMap((row, index) => searchTermsOf(row).map((term) => ({ term, seq: done + index + 1 }))),
      );
      await insert(
        tx,
        "booking_events",
        rows.map(({ id, accountId, createdAt }) => ({
          bookingId: id,
          kind: "confirmed",
          actorId: accountId,
          actedAs: "customer",
          at: createdAt,
        })),
      );
      const held = rows.filter(({ status }) => status !== "cancelled");
      await insert(
        tx,
        "holds",
        held.map(({ id, driverId, startsAt, endsAt }) => ({ bookingId: id, driverId, startsAt, endsAt })),
      );
    });
    await foldTallies({ db });
    onProgress(done + rows.length);
  }
  await sql`analyze`.execute(db);
}
