import { PASSWORD, TRIP } from "../../support/api-client.ts";
import { siteCookie } from "../../support/site-login.ts";
import { expect, METRICS_TOKEN, newCustomer, test } from "../fixtures.ts";

test("a crawler is turned away with a time to come back, while a booking and /healthz go ahead", async ({
  product,
  fragileSite: { url, cms },
  date,
}) => {
  const customer = await newCustomer(product);
  const cookie = await siteCookie(url, { email: customer.account.email, password: PASSWORD });
  // Each of these then takes its whole turn, however fast the machine is.
  cms.set("hanging");
  const crawl = Array.from({ length: 200 }, (_, number) => fetch(`${url}/hi/blog?tag=t${number}`));
  const isShed = (reply) => reply.headers.has("refresh");
  const refused = await Promise.any(crawl.map(async (reply) => (isShed(await reply) ? reply : Promise.reject())));

  const body = new URLSearchParams({ ...TRIP, date });
  const booked = await fetch(`${url}/book/1`, { method: "POST", headers: { cookie }, body, redirect: "manual" });
  const health = await fetch(`${url}/healthz`);

  expect([booked.status, (await customer.get("bookings")).body.total]).toEqual([302, 1]);
  expect((await health.json()).down).toEqual(["cms"]);
  expect([refused.status, await refused.text()]).toEqual([503, expect.stringContaining("भीड़")]);
  expect(refused.headers.get("retry-after")).toMatch(/^[2-5]$/);

  const shed = (await Promise.all(crawl)).filter(isShed).length;
  const scrape = (token) => fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  const metrics = await (await scrape(METRICS_TOKEN)).text();
  expect(metrics).toContain(`drivesaathi_site_requests_shed_total{rank="crawling"} ${shed}\n`);
  expect(metrics).toContain('drivesaathi_site_request_duration_seconds_count{section="/book",status="3xx"} 1\n');
  expect((await scrape("another-token-of-some-length")).status).toBe(404);
});
