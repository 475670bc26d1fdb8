import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { apiClient, OWNER } from "../../support/api-client.ts";
import { freePort } from "../../support/free-port.ts";
import { startPartProcess } from "../../support/part-process.ts";
import { ANY_DRIVER, DRIVER } from "../../support/sample-driver.ts";
import { freshEnvironment, startService } from "../../support/service.ts";

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** Started together on one empty database, so they race to migrate and seed it too. */
async function twoProcesses(changes) {
  const environment = await freshEnvironment(changes);
  const urls = await Promise.all(
    [1, 2].map(async () => {
      const port = await freePort();
      const { stop } = await startPartProcess("booking-service", { ...environment, BOOKING_PORT: port });
      onTestFinished(() => stop());
      return `http://127.0.0.1:${port}`;
    }),
  );
  const customers = await Promise.all(
    Array.from({ length: 10 }, (_, index) => apiClient(urls[0]).register(`customer${index}`)),
  );
  const caller = (index) => apiClient(urls[index % 2], customers[Math.floor(index / 2) % 10].token);
  return {
    customers,
    logInOwner: () => apiClient(urls[0]).logIn(OWNER),
    inParallel: (count, call) => Promise.all(Array.from({ length: count }, (_, index) => call(caller(index), index))),
  };
}

test("200 overlapping requests through two processes make exactly one booking", async () => {
  const { customers, inParallel } = await twoProcesses();

  const replies = await inParallel(200, (caller, index) =>
    caller.book({
      date: inDays(5),
      pickupLocation: `Gate ${index}`,
      ...(index % 3 ? { startTime: "10:00", duration: 3 } : { startTime: "11:00", duration: 1 }),
    }),
  );

  expect(replies.filter(({ status }) => status === 201)).toHaveLength(1);
  expect(replies.filter(({ body }) => body.code === "driver_busy")).toHaveLength(199);
  const lists = await Promise.all(customers.map((customer) => customer.get("bookings")));
  expect(lists.flatMap(({ body }) => body.items)).toHaveLength(1);
});

test("200 requests for any of 10 drivers through two processes make exactly 10 bookings", async () => {
  const { inParallel, logInOwner } = await twoProcesses({ MAX_UPCOMING_BOOKINGS_NEW: "20" });
  const desk = await logInOwner();
  for (let number = 1; number <= 10; number++)
    await desk.post("admin/drivers", { ...DRIVER, city: ANY_DRIVER.city, name: `Sample ${number}` });

  const replies = await inParallel(200, (caller, index) =>
    caller.book({ ...ANY_DRIVER, date: inDays(5), requestKey: `key ${index}` }),
  );

  const refused = replies.filter(({ status }) => status !== 201).map(({ status, body }) => `${status} ${body.code}`);
  expect(refused).toEqual(Array(190).fill("409 no_driver_free"));
  const { items } = (await desk.get("admin/bookings")).body;
  expect([items.length, new Set(items.map(({ driverId }) => driverId)).size]).toEqual([10, 10]);
});

test("200 requests that do not overlap all succeed through two processes", async () => {
  const { inParallel } = await twoProcesses({ MAX_UPCOMING_BOOKINGS_NEW: "20" });
  const replies = await inParallel(200, (caller, index) => caller.book({ date: inDays(index + 2) }));
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([201]));
});

test("the database refuses an overlap whoever writes it", async () => {
  const { db } = await startService();
  const hold = (driverId, startsAt, endsAt) => db.insertInto("holds").values({ driverId, startsAt, endsAt }).execute();
  await hold(1, 10, 20);
  await hold(1, 20, 30);
  await hold(2, 10, 30);

  for (const [startsAt, endsAt] of [
    [10, 20],
    [5, 11],
    [29, 35],
    [12, 13],
    [0, 99],
  ]) {
    await expect(hold(1, startsAt, endsAt)).rejects.toThrow("holds_never_overlap");
  }
  await expect(db.updateTable("holds").set({ endsAt: 21 }).where("endsAt", "=", 20).execute()).rejects.toThrow(
    "holds_never_overlap",
  );
  await expect(db.updateTable("holds").set({ driverId: 1 }).execute()).rejects.toThrow("holds_never_overlap");
});

test("commits are durable on a reopened database", async () => {
  const { environment } = await startService();
  const { db } = await startService({ env: environment });
  const read = async (query) => Object.values((await sql.raw(query).execute(db)).rows[0])[0];

  if (environment.DATABASE_URL) expect(await read("show synchronous_commit")).toBe("on");
  else expect([await read("pragma journal_mode"), await read("pragma synchronous")]).toEqual(["wal", 2]);
});
