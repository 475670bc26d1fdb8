import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { queueCmsTask } from "../../../booking-service/src/platform/cms/cms-task-store.ts";
import { apiClient } from "../../support/api-client.ts";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";
import { startDesk, startService } from "../../support/service.ts";

const METRICS_TOKEN = "a-token-for-the-scraper";
const env = { METRICS_TOKEN, LOG_LEVEL: "silent" };

/** Each sample's value, by its name and labels without the product's prefix. */
async function scrape(url) {
  const lines = (await ok(apiClient(url, METRICS_TOKEN).get("/metrics"))).matchAll(/^drivesaathi_(\S+) (\S+)$/gm);
  return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value.replace("Inf", "Infinity"))]));
}

test("with no token set there are no metrics", async () => {
  const { url } = await startService();

  expect((await apiClient(url, METRICS_TOKEN).get("/metrics")).status).toBe(404);
});

test("only the token opens them, and requests are counted by operation, never by path", async () => {
  const { url, visitor, asha, desk } = await startDesk({ env });
  for (const caller of [visitor, desk, apiClient(url, `${METRICS_TOKEN}x`)])
    expect((await caller.get("/metrics")).status).toBe(401);
  await ok(asha.book());
  for (const path of ["drivers/1", "drivers/2", "drivers/999", "no-such-route"]) await visitor.get(path);

  const counts = Object.entries(await scrape(url)).filter(([name]) => name.includes("duration_seconds_count"));

  expect(Object.fromEntries(counts.map(([name, count]) => [name.match(/{(.*)}/)[1], count]))).toEqual({
    'operation="createBooking",status="2xx"': 1,
    'operation="showDriver",status="2xx"': 2,
    'operation="showDriver",status="4xx"': 1,
    'operation="other",status="4xx"': 4,
  });
});

test("a queue shows its length and its oldest item's age, until it is emptied", async () => {
  const { url, asha, at, bookAndPay, sendWhatIsDue, wait } = await startMoneyDesk({ env });
  await ok(asha.cancel(await bookAndPay()));
  at("03-01T09:10");

  const waiting = await scrape(url);
  expect(waiting['queue_length{queue="refunds"}']).toBe(1);
  expect(waiting['queue_oldest_age_seconds{queue="refunds"}']).toBe(600);
  expect(waiting['queue_oldest_age_seconds{queue="mail"}']).toBe(600);

  await wait();
  await sendWhatIsDue();

  const emptied = await scrape(url);
  expect(emptied['queue_length{queue="mail"}']).toBe(0);
  expect(emptied['queue_oldest_age_seconds{queue="mail"}']).toBe(0);
});

test("what Strapi has yet to do is dated, and the rest is still served when the queues cannot be read", async () => {
  const { url, db, setClock } = await startService({ env });
  await queueCmsTask(db, { kind: "remove-sample-posts" });
  setClock(new Date(Date.now() + 3_600_000).toISOString());
  expect((await scrape(url))['queue_oldest_age_seconds{queue="cms_tasks"}']).toBeCloseTo(3600, -2);

  await sql`alter table refunds rename to gone`.execute(db);

  const samples = await scrape(url);
  expect(samples).not.toHaveProperty(['queue_length{queue="mail"}']);
  expect(samples.service_requests_shed_total).toBe(0);
});

test("the backup's age is that of the newest whole one", async () => {
  const { url, environment } = await startService({ env });
  expect((await scrape(url)).backup_age_seconds).toBe(Infinity);

  const folder = join(environment.DATA_DIR, "backups");
  mkdirSync(folder);
  for (const [name, hours] of Object.entries({ "old.tar.gz": 30, "new.tar.gz": 6, "next.tar.gz.partial": 0 })) {
    const madeAt = new Date(Date.now() - hours * 3_600_000);
    writeFileSync(join(folder, name), "");
    utimesSync(join(folder, name), madeAt, madeAt);
  }

  expect((await scrape(url)).backup_age_seconds / 3600).toBeCloseTo(6, 1);
});
