import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { expect, test } from "vitest";
import { OWNER, PASSWORD, TRIP } from "../support/api-client.ts";
import { freePort } from "../support/free-port.ts";
import { siteCookie } from "../support/site-login.ts";
import { emptyProduct, startForTest } from "../support/test-product.ts";

test("logs are JSON, carry one request id across the parts, and hold no secrets", async () => {
  const product = await startForTest(await emptyProduct({ LOG_LEVEL: "info" }));
  const desk = await product.api.logIn(OWNER);
  const { id } = (await desk.bookForCaller({ date: toDateField(Date.now() + 3 * DAY_MS) })).body;
  const { jobUrl, guestUrl } = (await desk.get(`admin/bookings/${id}`)).body;
  const cookie = await siteCookie(product.siteUrl, OWNER);
  for (const url of [jobUrl, guestUrl, `${product.siteUrl}/reset-password?token=a-mailed-token`]) await fetch(url);
  const requestId = (await fetch(`${product.siteUrl}/admin/meta-tags`, { headers: { cookie } })).headers.get(
    "x-request-id",
  );
  await product.stop();

  const output = product.run.stdout + product.run.stderr;
  const lines = output
    .split("Ctrl-C to stop.")[1]
    .split("\n")
    .filter((line) => line && line !== "Stopped.")
    .map((line) => JSON.parse(line));
  expect(new Set(lines.filter((line) => line.requestId === requestId).map(({ name }) => name))).toEqual(
    new Set(["site", "booking-service", "cms"]),
  );
  const { CMS_TOKEN, SITE_KEY } = product.siteEnvironment();
  for (const secret of [
    OWNER.password,
    desk.token.split(".")[0],
    cookie.slice(8),
    jobUrl.slice(-32),
    guestUrl.slice(-32),
    "a-mailed-token",
    CMS_TOKEN,
    SITE_KEY,
  ]) {
    expect(output).not.toContain(secret);
  }
});

test("SIGTERM refuses new connections, and finishes a booking that is half sent", async () => {
  const product = await startForTest(await emptyProduct());
  await product.api.register("asha");
  const cookie = await siteCookie(product.siteUrl, { email: "asha@example.com", password: PASSWORD });
  const headers = { cookie, "content-type": "application/x-www-form-urlencoded", expect: "100-continue" };
  const booking = request(`http://127.0.0.1:${product.env.PORT}/book/1`, { method: "POST", headers });
  await once(booking, "continue");

  product.run.child.kill("SIGTERM");
  const isListening = () => {
    const socket = connect(Number(product.env.PORT), "127.0.0.1");
    return once(socket, "connect").then(
      () => Boolean(socket.destroy()),
      () => false,
    );
  };
  await expect.poll(isListening, { timeout: 10_000 }).toBe(false);
  booking.end(String(new URLSearchParams({ ...TRIP, date: toDateField(Date.now() + 3 * DAY_MS) })));

  const [response] = await once(booking, "response");
  expect([response.statusCode, response.headers.location]).toEqual([302, "/bookings"]);
  expect(await product.run.exitCode).toBe(0);
});

test.runIf(existsSync("/proc/self/environ"))("each part's environment holds only its own secrets", async () => {
  const nowhere = `127.0.0.1:${await freePort()}`;
  const env = await emptyProduct({
    SMTP_URL: `smtp://firm:mail-password@${nowhere}`,
    RAZORPAY_BASE_URL: `http://${nowhere}`,
  });
  const keys = {
    RAZORPAY_KEY_ID: "rzp_test_id",
    RAZORPAY_KEY_SECRET: "key-secret",
    RAZORPAY_WEBHOOK_SECRET: "hook-secret",
  };
  writeFileSync(
    join(env.DATA_DIR, ".env"),
    Object.entries(keys)
      .map((pair) => pair.join("="))
      .join("\n"),
  );
  const product = await startForTest({ ...env, PGPASSWORD: "database-password" });
  const generated = JSON.parse(readFileSync(join(env.DATA_DIR, "secrets.json"), "utf8"));
  const secrets = {
    ...generated,
    ...keys,
    SMTP_URL: "mail-password",
    ADMIN_PASSWORD: OWNER.password,
    PGPASSWORD: "database-password",
  };
  function secretsOf(folder) {
    const environment = readFileSync(`/proc/${product.pidOf(folder)}/environ`, "utf8");
    return new Set(Object.keys(secrets).filter((name) => environment.includes(secrets[name])));
  }

  const backEnd = ["SITE_KEY", "ADMIN_PASSWORD", "PGPASSWORD"];
  expect(secretsOf("site")).toEqual(new Set(["SITE_KEY", "COOKIE_SECRET", "CMS_TOKEN"]));
  expect(secretsOf("cms")).toEqual(
    new Set([...backEnd, ...Object.keys(generated).filter((name) => name.startsWith("CMS_"))]),
  );
  expect(secretsOf("booking-service")).toEqual(
    new Set([...backEnd, "AUTH_SECRET", "CMS_SERVICE_TOKEN", "SMTP_URL", ...Object.keys(keys)]),
  );
});
