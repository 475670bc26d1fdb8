import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PASSWORD } from "../support/api-client.ts";
import { FROM_SOURCE, runCommand, whenReady } from "../support/product.ts";
import { emptyProduct, startForTest } from "../support/test-product.ts";

async function refusalOf(env) {
  const run = runCommand(["start"], env);
  expect(await run.exitCode).toBe(1);
  return run.stderr;
}

/** As `npm start` does it. The other tests run the command's build, which loads sooner. */
async function startFromSource(env) {
  const product = await whenReady(runCommand(["start"], env, { command: FROM_SOURCE }), env);
  onTestFinished(product.stop);
  return product;
}

const answers = (url) =>
  fetch(url).then(
    () => true,
    () => false,
  );

test("the first start prints a password once, Ctrl-C stops everything, and a restart keeps the data", async () => {
  const env = await emptyProduct({ ADMIN_PASSWORD: "" });
  const eagerVisitor = setInterval(() => answers(`http://127.0.0.1:${env.PORT}/blog`), 200);
  const first = await startFromSource(env).finally(() => clearInterval(eagerVisitor));
  expect(first.run.stdout).not.toContain('{"level"');
  const password = /Password +(\S+)/.exec(first.run.stdout)[1];
  const date = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  const booking = await (await first.api.register("asha")).book({ date });
  expect(first.run.stdout).toContain(first.siteUrl);
  expect(statSync(join(env.DATA_DIR, "secrets.json")).mode & 0o077).toBe(0);

  expect(await first.stop()).toBe(0);
  expect([await answers(first.siteUrl), await answers(first.serviceUrl), first.run.stderr]).toEqual([false, false, ""]);

  const second = await startFromSource(env);
  expect(second.run.stdout).not.toMatch(/Building|Password/);
  const asha = await second.api.logIn({ email: "asha@example.com", password: PASSWORD });
  expect((await asha.get("bookings")).body.items).toEqual([{ ...booking.body, series: null }]);
  expect(await second.cms.asEditor({ email: env.ADMIN_EMAIL, password })).toBeDefined();
  expect((await second.cms.send("GET", "/api/blog-posts")).body.data).toHaveLength(3);
  expect((await second.api.logIn({ email: env.ADMIN_EMAIL, password })).account.role).toBe("staff");
});

test("a part that dies is named by /healthz and comes back, and no part outlives the command", async () => {
  const product = await startForTest(await emptyProduct());
  const health = async () => (await fetch(`${product.siteUrl}/healthz`)).json();
  const patiently = { timeout: 30_000 };

  process.kill(product.pidOf("booking-service"), "SIGKILL");
  await expect.poll(health, patiently).toEqual({ status: "unavailable", down: ["booking-service"] });
  await expect.poll(health, patiently).toEqual({ status: "ok" });

  product.run.child.kill("SIGKILL");
  await product.run.exitCode;
  expect(await Promise.all([product.siteUrl, product.serviceUrl, product.cmsUrl].map(answers))).toEqual([
    false,
    false,
    false,
  ]);
});

test("a busy port gets one sentence", async () => {
  const env = await emptyProduct();
  const squatter = createServer().listen(Number(env.PORT), "127.0.0.1");
  onTestFinished(() => squatter.close());
  await once(squatter, "listening");

  expect(await refusalOf(env)).toBe(
    `Port ${env.PORT} is already in use; stop what is using it, or set PORT to another port.\n`,
  );
});

test.each([
  [{ PORT: "eighty" }, "PORT must be a port number from 1 to 65535."],
  [{ PORT: "15001", BOOKING_PORT: "15001" }, "BOOKING_PORT and PORT are both 15001; give each its own port."],
  [{ CMS_PORT: "10080" }, "Browsers and Node refuse to call port 10080; set CMS_PORT to another."],
  [{ ADMIN_PASSWORD: "short" }, "ADMIN_PASSWORD must be 8 to 128 characters long."],
  [{ SITE_URL: "example.com/shop" }, "SITE_URL must be an address with no path, such as https://example.com."],
  [{ SAMPLE_DATA: "perhaps" }, "SAMPLE_DATA must be true or false."],
])("the setting %j gets one sentence", async (setting, sentence) => {
  expect(await refusalOf(await emptyProduct(setting))).toBe(`${sentence}\n`);
});

test("a database that cannot be reached gets one sentence, without its password", async () => {
  const env = await emptyProduct();
  const DATABASE_URL = `postgres://firm:hunter2@127.0.0.1:${(await emptyProduct()).PORT}/firm`;

  const refusal = await refusalOf({ ...env, DATABASE_URL });

  expect(refusal).toMatch(/^The database in DATABASE_URL.*ECONNREFUSED.*\.\n$/);
  expect(refusal).not.toContain("hunter2");
});

test("settings are read from .env, and the environment wins", async () => {
  const env = await emptyProduct();
  writeFileSync(join(env.DATA_DIR, ".env"), "PORT=bad\nLOG_LEVEL=loud\n");
  expect(await refusalOf(env)).toBe("LOG_LEVEL must be debug, info, warn, error or silent.\n");
});
