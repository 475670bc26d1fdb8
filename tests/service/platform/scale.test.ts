import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { CompiledQuery } from "kysely";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { textDutiesTomorrow } from "../../../booking-service/src/dispatch/trips/text-duties-tomorrow.ts";
import { watchJobs } from "../../../booking-service/src/dispatch/trips/watch-jobs.ts";
import { purgeOldMessages } from "../../../booking-service/src/messages/outbox-store.ts";
import { apiClient } from "../../support/api-client.ts";
import { generateFirm } from "../../support/generate-firm.ts";
import { hotCalls } from "../../support/hot-calls.ts";
import { ok } from "../../support/money-desk.ts";
import { startService } from "../../support/service.ts";
import { NO_LIMITS } from "../../support/service-process.ts";
import { CALLER, pathIn } from "../../support/texting-desk.ts";
import { startWhatsApp } from "../../support/whatsapp.ts";

const BOOKINGS = 10_000;
const GROWING = "bookings|holds|booking_events|search_terms|accounts|customers|outbox";

async function startLargeFirm(env) {
  const service = await startService({ env: { SAMPLE_DATA: "false", ...NO_LIMITS, ...env } });
  await generateFirm(service.db, { bookings: BOOKINGS, now: service.deps.now() });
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
  const scan = new RegExp(
    isPostgres ? `Seq Scan on (${GROWING})\\b` : `^SCAN (${GROWING})\\b(?!.*bookings_(unseen|flagged|upi_claimed))`,
  );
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

test("a large firm's figures are exact, its oldest booking is found, and a long list says that there are more", async () => {
  const { db, staff } = await startLargeFirm();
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
});
