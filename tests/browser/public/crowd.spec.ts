import { PASSWORD, TRIP } from "../../support/api-client.ts";
import { siteCookie } from "../../support/site-login.ts";
import { expect, fill, fillTrip, METRICS_TOKEN, newCustomer, openHydrated, press, test } from "../fixtures.ts";

test("a crawler is turned away with a time to come back, while a booking and /healthz go ahead", async ({
  page,
  product,
  expectedStatuses,
  fragileSite: { url, cms },
  date,
}) => {
  const customer = await newCustomer(product);
  const cookie = await siteCookie(url, { email: customer.account.email, password: PASSWORD });
  // Each of these then takes its whole turn, however fast the machine is.
  cms.set("hanging");
  const ask = (path, accept) =>
    Array.from({ length: 100 }, (_, number) => fetch(`${url}${path}?tag=t${number}`, { headers: { accept } }));
  const crawl = [ask("/hi/blog", "text/html"), ask("/blog", "*/*")];
  const isShed = (reply) => reply.headers.has("refresh");
  const firstShed = (replies) =>
    Promise.any(replies.map(async (reply) => (isShed(await reply) ? reply : Promise.reject())));
  const [refused, refusedScript] = await Promise.all(crawl.map(firstShed));

  const body = new URLSearchParams({ ...TRIP, date });
  const booked = await fetch(`${url}/book/1`, { method: "POST", headers: { cookie }, body, redirect: "manual" });
  const health = await fetch(`${url}/healthz`);

  expect([booked.status, (await customer.get("bookings")).body.total]).toEqual([302, 1]);
  expect((await health.json()).down).toEqual(["cms"]);
  expect([refused.status, await refused.text()]).toEqual([503, expect.stringMatching(/<p>.*भीड़/)]);
  expect(refused.headers.get("retry-after")).toMatch(/^[2-5]$/);

  const shed = (await Promise.all(crawl.flat())).filter(isShed).length;
  const scrape = (token) => fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  const metrics = await (await scrape(METRICS_TOKEN)).text();
  expect(metrics).toContain(`drivesaathi_site_requests_shed_total{rank="crawling"} ${shed}\n`);
  expect(metrics).toContain('drivesaathi_site_request_duration_seconds_count{section="/book",status="3xx"} 1\n');
  expect((await scrape("another-token-of-some-length")).status).toBe(404);

  // A page that is given the same refusal says why, and keeps what was typed.
  expectedStatuses.push(503);
  const sentence = await refusedScript.text();
  const refusal = { status: 503, headers: Object.fromEntries(refusedScript.headers), body: sentence };
  await page.request.post("/login", { form: { email: customer.account.email, password: PASSWORD } });
  await openHydrated(page, "/book/2");
  await fillTrip(page, date, "15:00");
  await page.route(/_data=/, (route) => route.fulfill(refusal));
  await press(page, "Confirm Booking");
  await expect(page.getByText(sentence).first()).toBeVisible();
  await expect(page.getByLabel("Pickup Location")).toHaveValue("Gate 2, Saket");
  await openHydrated(page, "/drivers");
  await fill(page, { "Name or Language": "Rajesh" });
  await expect(page.getByRole("status").filter({ hasText: sentence })).toBeVisible();
  await page.unroute(/_data=/);
  await expect(page.getByRole("article")).toHaveCount(1);
});

test("a download that fails tells a browser why, and a program in JSON", async ({
  page,
  customer,
  date,
  expectedStatuses,
}) => {
  expectedStatuses.push(404);
  const path = `/bookings/${(await customer.book({ date })).body.id}/documents/999999`;
  const { detail } = await (await page.request.get(path)).json();
  expect((await page.goto(path)).status()).toBe(404);
  await expect(page.getByRole("main")).toHaveText(detail);
});
