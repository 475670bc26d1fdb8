import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { CompiledQuery } from "kysely";
import { expect, inject, test, vi } from "vitest";
import { generateFirm } from "../../support/generate-firm.ts";
import { hotCalls } from "../../support/hot-calls.ts";
import { startService } from "../../support/service.ts";
import { NO_LIMITS } from "../../support/service-process.ts";

const BOOKINGS = 10_000;
const GROWING = "bookings|holds|booking_events|search_terms|accounts|customers";

async function startLargeFirm() {
  const service = await startService({ env: { SAMPLE_DATA: "false", ...NO_LIMITS } });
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
    isPostgres ? `Seq Scan on (${GROWING})\\b` : `^SCAN (${GROWING})\\b(?!.*bookings_(unseen|flagged))`,
  );
  return steps.filter((step) => scan.test(step)).slice(!isPostgres && isNewestFirst ? 1 : 0);
}

test("no hot query reads the whole of a table that grows", async () => {
  const { db, deps, visitor } = await startLargeFirm();
  const calls = await hotCalls(visitor, BOOKINGS, deps.now());
  const executed = vi.spyOn(Object.getPrototypeOf(db.getExecutor()), "executeQuery");
  for (const call of Object.values(calls)) for (let turn = 0; turn < 12; turn++) await call();

  const queries = executed.mock.calls.map(([query]) => query).filter(({ sql }) => !/\bsavepoint\b/.test(sql));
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
