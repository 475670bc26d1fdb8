import { startOfDay, toDateField, toMonthField } from "@drivesaathi/shared/domain/india-time";
import { CompiledQuery } from "kysely";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { balanceLedger } from "../../../booking-service/src/billing/ledger/balance-ledger.ts";
import { recountReport } from "../../../booking-service/src/billing/report/recount.ts";
import { withBooking } from "../../../booking-service/src/bookings/with-booking.ts";
import { textDutiesTomorrow } from "../../../booking-service/src/dispatch/trips/text-duties-tomorrow.ts";
import { watchJobs } from "../../../booking-service/src/dispatch/trips/watch-jobs.ts";
import { purgeOldMessages } from "../../../booking-service/src/messages/outbox-store.ts";
import { SYSTEM } from "../../../booking-service/src/platform/actor.ts";
import { keepStatistics } from "../../../booking-service/src/platform/database/keep-statistics.ts";
import { apiClient } from "../../support/api-client.ts";
import { generateFirm } from "../../support/generate-firm.ts";
import { hotCalls } from "../../support/hot-calls.ts";
import { ok } from "../../support/money-desk.ts";
import { startService } from "../../support/service.ts";
import { NO_LIMITS } from "../../support/service-process.ts";
import { CALLER, pathIn } from "../../support/texting-desk.ts";
import { startWhatsApp } from "../../support/whatsapp.ts";

const BOOKINGS = 10_000;
const GROWING = "bookings|holds|booking_events|search_terms|accounts|customers|outbox|entries|documents|report_parts";
/** Partial indexes, and one that is read in order only as far as the page's count goes. */
const SHORT_READS = "bookings_(unseen|flagged|upi_claimed|dues_listed|unsettled)|COVERING INDEX customers_by_name";

async function startLargeFirm(env) {
  const service = await startService({ env: { SAMPLE_DATA: "false", ...NO_LIMITS, ...env } });
  await generateFirm(service.db, { bookings: BOOKINGS, now: service.deps.now() });
  await recountReport(service.deps);
  await keepStatistics(service.deps);
  return service;
}

async function wholeTableScans(db, { sql, parameters }) {
  const isPostgres = inject("postgresServer");
  const { rows } = await db.transaction().execute(async (tx) => {
    // At this size PostgreSQL may rightly prefer a scan, so it is asked whether it could do without.
    if (isPostgres) await tx.executeQuery(CompiledQuery.raw("set local enable_seqscan = off"));
    return tx.executeQuery(CompiledQuery.raw(`explain ${isPostgres ? "" : "query plan"} ${sql}`, parameters));
  });
  const steps = rows.map((row) => row.detail ?? Object.values(row)[0]);
  // SQLite calls it a scan too when it reads the newest rows in order and stops, or reads a partial index.
  const isNewestFirst = /from "?\w+"?( left join [^()]*)? order by \S*seq"? desc limit/.test(sql);
  const scan = new RegExp(isPostgres ? `Seq Scan on (${GROWING})\\b` : `^SCAN (${GROWING})\\b(?!.*(${SHORT_READS}))`);
  return steps.filter((step) => scan.test(step)).slice(!isPostgres && isNewestFirst ? 1 : 0);
}

/** What the workers poll for, and the calls that come with texts. */
async function textAndPoll({ url, deps, visitor, staff, sendWhatIsDue, setClock, environment }, whatsApp) {
  const desk = await staff();
  const hear = ({ body, signature }) =>
    ok(visitor.post("whatsapp/webhook", { body: btoa(body), signature }, { "x-site-key": environment.SITE_KEY }));
  const { id } = await ok(desk.bookForCaller({ date: "2031-02-20", wantsTexts: true }));
  await ok(visitor.post("login-codes", { phone: CALLER }));
  await sendWhatIsDue();
  const [message] = whatsApp.sent;
  const login = await ok(visitor.post("phone-sessions", { phone: CALLER, code: message.values[0], fullName: "Meera" }));
  await ok(apiClient(url, login.token).get("me/data"));
  await hear(whatsApp.status({ ...message, callbackData: undefined }, "delivered"));
  await hear(whatsApp.reply(CALLER, "STOP"));
  await ok(visitor.get(pathIn((await ok(desk.get("admin/drivers/1"))).homeUrl)));
  await ok(desk.get(`admin/bookings/${id}`));
  setClock("2030-03-01T18:00+05:30");
  for (const worker of [watchJobs, textDutiesTomorrow, purgeOldMessages]) await worker(deps);
}

test("no hot query reads the whole of a table that grows", async () => {
  const whatsApp = await startWhatsApp();
  onTestFinished(whatsApp.close);
  const service = await startLargeFirm(whatsApp.settings);
  const { db, deps, visitor } = service;
  const calls = await hotCalls(visitor, BOOKINGS, deps.now());
  const executed = vi.spyOn(Object.getPrototypeOf(db.getExecutor()), "executeQuery");
  for (const call of Object.values(calls)) for (let turn = 0; turn < 12; turn++) await call();
  await textAndPoll(service, whatsApp);

  // SQLite's plan for a new account has a check of foreign keys that it runs only if one is already broken.
  const isPlanned = ({ sql }) => !/\bsavepoint\b|^insert into "accounts"/.test(sql);
  const queries = executed.mock.calls.map(([query]) => query).filter(isPlanned);
  const ran = new Map(queries.map((query) => [query.sql, query]));
  executed.mockRestore();
  const scans = [];
  for (const query of ran.values())
    for (const step of await wholeTableScans(db, query)) scans.push(`${step}: ${query.sql}`);
  expect(ran.size).toBeGreaterThan(30);
  expect(scans).toEqual([]);
  expect(
    await wholeTableScans(db, { sql: "select * from bookings where pickup_location = 'x'", parameters: [] }),
  ).toHaveLength(1);
});

const sumOf = (rows, amount) => rows.reduce((sum, row) => sum + amount(row), 0);

/** The product finds nothing to add to the generator's entries, and its running totals agree with them. */
async function expectTrueLedger({ db, deps }, desk, all) {
  const readBooks = () =>
    Promise.all(["entries", "documents"].map((table) => db.selectFrom(table).selectAll().orderBy("id").execute()));
  const [entries, documents] = await readBooks();
  for (const { id } of all.filter(({ seq }) => seq % 97 === 0))
    await withBooking(deps, { actor: SYSTEM, id }, balanceLedger);
  expect((await readBooks()).map(({ length }) => length)).toEqual([entries.length, documents.length]);

  const total = (kind, rows = entries) => sumOf(rows, (entry) => (entry.kind === kind ? entry.amountPaise : 0));
  const february = entries.filter(({ at }) => toMonthField(startOfDay(at)) === "2030-02");
  expect(await ok(desk.get("admin/finance/summary", { month: "2030-02" }))).toMatchObject({
    billedPaise: total("charge", february),
    receivedPaise: total("payment", february),
    duePaise: total("charge") - total("payment") - total("tds"),
  });
}

/** Against a plain count of the bookings. */
async function expectTrueReport(db, desk) {
  const trips = await db
    .selectFrom("bookings")
    .innerJoin("drivers", "drivers.id", "driverId")
    .select(["contactPhone", "startsAt", "totalPaise", "driverId", "city"])
    .where("status", "=", "completed")
    .orderBy("startsAt", "desc")
    .execute();
  const firstTrips = new Map(trips.map(({ contactPhone, startsAt }) => [contactPhone, startsAt]));
  const people = (some) => new Set(some.map(({ contactPhone }) => contactPhone)).size;
  const count = (some) => ({
    trips: some.length,
    takingsPaise: sumOf(some, ({ totalPaise }) => totalPaise),
    customers: people(some),
    repeatCustomers: people(some.filter((trip) => trip.startsAt > firstTrips.get(trip.contactPhone))),
  });
  const keys = {
    month: ({ startsAt }) => toMonthField(startOfDay(startsAt)),
    city: ({ city }) => city.toLowerCase(),
    driver: ({ driverId }) => String(driverId),
  };
  for (const [from, to] of [
    ["2028-05", "2028-10"],
    ["2029-04", "2030-03"],
  ]) {
    const within = trips.filter((trip) => keys.month(trip) >= from && keys.month(trip) <= to);
    for (const [by, keyOf] of Object.entries(keys)) {
      const { total, rows } = await ok(desk.get("admin/finance/report", { from, to, by, pageSize: 100 }));
      expect(total).toMatchObject(count(within));
      expect(sumOf(rows.items, (row) => row.trips)).toBe(within.length);
      expect(rows.items).toMatchObject(rows.items.map(({ id }) => count(within.filter((trip) => keyOf(trip) === id))));
    }
  }
}

test("a large firm's figures are exact, its oldest booking is found, and a long list says that there are more", async () => {
  const service = await startLargeFirm();
  const { db, staff } = service;
  const desk = await staff();
  const all = await db.selectFrom("bookings").selectAll().orderBy("seq").execute();
  const { id, contactName, contactEmail, contactPhone } = all[0];

  for (const search of [
    id.slice(0, 8),
    contactName.toUpperCase(),
    contactName.split(" ")[1],
    contactEmail,
    contactPhone,
    `0${contactPhone.slice(3)}`,
  ]) {
    expect((await desk.get("admin/bookings", { search, page: 100 })).body.items.at(-1).id, search).toBe(id);
  }
  const completed = all.filter(({ status }) => status === "completed");
  expect((await desk.get("admin/bookings", { status: "completed" })).body).toMatchObject({ total: 1000, more: true });
  expect((await desk.get("admin/bookings", { status: "completed", page: 9999 })).body.total).toBe(completed.length);

  const { totalBookings, activeUsers, days } = (await desk.get("admin/dashboard")).body;
  const takenOn = (date) =>
    completed.reduce((sum, trip) => sum + (toDateField(trip.startsAt) === date ? trip.totalPaise : 0), 0);
  expect([totalBookings, activeUsers]).toEqual([BOOKINGS, BOOKINGS / 10]);
  expect(days.map(({ takingsPaise }) => takingsPaise)).toEqual(days.map(({ date }) => takenOn(date)));
  await expectTrueLedger(service, desk, all);
  await expectTrueReport(db, desk);

  // Trips go to other customers and cities, and out of the report.
  const recent = completed.filter(({ companyId }) => !companyId).slice(-300);
  for (const [index, trip] of recent.slice(0, 30).entries()) {
    const phone = recent[index + 100].contactPhone;
    await ok(desk.put(`admin/bookings/${trip.id}/contact`, { contactName: "Sample", phone }));
  }
  await ok(desk.put("admin/drivers/1", { ...(await ok(desk.get("admin/drivers/1"))), city: "Pune" }));
  await ok(desk.onBill(all.findLast(({ status }) => status === "no_show").id, "reopen", {}));
  await expectTrueReport(db, desk);
});
