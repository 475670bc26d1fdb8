import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { DAY_MS, toDateField } from "@drivesaathi/shared/india-time";
import { expect, test } from "vitest";
import { OWNER, PASSWORD, TRIP } from "../support/api-client";
import { siteCookie } from "../support/site-login";
import { emptyProduct, startForTest } from "../support/test-product";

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
