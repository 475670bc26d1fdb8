import { expect, onTestFinished, test } from "vitest";
import { connectionsFor } from "../../booking-service/src/messages/mail/smtp.ts";
import { apiClient, OWNER, PASSWORD } from "../support/api-client.ts";
import { freePort } from "../support/free-port.ts";
import { startNginx } from "../support/nginx.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { NO_LIMITS } from "../support/service-process.ts";
import { startSmtpServer } from "../support/smtp-server.ts";
import { emptyProduct, startForTest } from "../support/test-product.ts";
import { asApiStatus, eventually, expectNothingLost, sized, startLoad } from "./booking-load.ts";

async function startCluster(settings) {
  const two = async () => [await freePort(), await freePort()];
  const ports = {
    sites: await two(),
    services: await two(),
    cms: await freePort(),
    balancer: await freePort(),
    https: await freePort(),
  };
  const env = await emptyProduct({
    ...{
      SITE_URL: "https://example.com",
      CMS_URL: "https://cms.example.com",
      TRUST_PROXY: "true",
      LOG_LEVEL: "silent",
    },
    ...{
      PORT: `${ports.sites[0]}`,
      CMS_PORT: `${ports.cms}`,
      BOOKING_URL: `http://127.0.0.1:${ports.balancer}`,
      ...settings,
    },
  });
  const folder = scratchFolder();
  const proxy = await startNginx(folder.path, ports);
  onTestFinished(() => proxy.stop().finally(folder.remove));
  const [sites, services, cms] = await Promise.all([
    Promise.all(ports.sites.map((port) => startForTest({ ...env, PORT: `${port}` }, "--only", "site"))),
    Promise.all(ports.services.map((port) => startForTest({ ...env, BOOKING_PORT: `${port}` }, "--only", "service"))),
    startForTest(env, "--only", "cms"),
  ]);
  return { proxy, sites, services, cms: cms.cms, api: apiClient(env.BOOKING_URL) };
}

test("two sites and two services behind nginx agree, and lose nothing when one of each is killed", async () => {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const { proxy, sites, services, cms, api } = await startCluster({
    ...NO_LIMITS,
    MAX_LOGINS_PER_MINUTE: "10",
    SMTP_URL: smtp.url,
  });
  const login = { email: (await api.register("asha")).account.email, password: PASSWORD };
  const desk = await api.logIn(OWNER);

  const [session] = (await proxy.send("/login", { form: login })).headers["set-cookie"].filter((each) =>
    each.startsWith("session="),
  );
  const editor = await proxy.send("/admin/login", { name: "cms.example.com", json: OWNER });
  const home = await proxy.send("/faq?x=1", { headers: { "x-forwarded-host": "evil.example" } });
  expect([session, editor.headers["set-cookie"].join()]).toEqual([
    expect.stringMatching(/HttpOnly; Secure/),
    expect.stringMatching(/secure/i),
  ]);
  expect(home.body).toContain('<link rel="canonical" href="https://example.com/faq"');
  await proxy.send("/job/private");
  expect(proxy.accessLog()).not.toContain("/job/");

  const guess = async (from, turn) =>
    (
      await proxy.send("/login", {
        from,
        form: { email: `${turn}@example.com`, password: PASSWORD },
        headers: { "x-forwarded-for": `10.0.0.${turn}` },
      })
    ).status;
  const guesses = await Promise.all(Array.from({ length: 14 }, (_, turn) => guess("127.0.0.2", turn)));
  expect([guesses.filter((status) => status === 429).length, await guess("127.0.0.3", 0)]).toEqual([4, 401]);

  const flood = (path) =>
    Promise.all(Array.from({ length: 120 }, () => proxy.send(path, { form: { language: "en" }, from: "127.0.0.4" })));
  const statusesOf = async (path) => new Set((await flood(path)).map(({ status }) => status));
  expect(await statusesOf("/language")).toEqual(new Set([303, 429]));
  expect(await statusesOf("/webhooks/razorpay")).not.toContain(429);

  const { title } = await cms.addPost({});
  for (const { siteUrl } of sites) expect(await (await fetch(`${siteUrl}/blog`)).text()).toContain(title);

  const headers = { cookie: session.split(";")[0] };
  let sent = 0;
  // From many addresses, as a crowd is, since nginx holds each to a few forms a second.
  const from = () => `127.0.1.${1 + (sent++ % 250)}`;
  const load = startLoad(async (trip) =>
    asApiStatus(await proxy.send(`/book/${trip.driverId}`, { form: trip, headers, from: from() })),
  );
  await load.makesProgress(sized(15, 200));
  for (const { run } of [sites[1], services[1]]) process.kill(-run.child.pid, "SIGKILL");
  await load.makesProgress(sized(15, 200));
  await expectNothingLost("Two of each, one of each killed", load, desk);

  // The killed service may have been holding a mail for each of its connections, and those wait out their leases.
  const held = connectionsFor(smtp.url, false);
  const confirmed = () => smtp.to("asha@example.com").flatMap(({ text }) => /Requests: (\S+)/.exec(text)?.[1] ?? []);
  await eventually(() => confirmed().length).toBeGreaterThanOrEqual(load.acknowledged.length - held);
  expect(new Set(confirmed()).size).toBe(confirmed().length);
});

test("without TRUST_PROXY, forwarded headers change nothing", async () => {
  const { siteUrl } = await startForTest(
    await emptyProduct({ MAX_LOGINS_PER_MINUTE: "2", LOG_LEVEL: "silent" }, null),
    "--only",
    "site,service",
  );
  const statuses = [];
  for (const turn of [1, 2, 3]) {
    const headers = {
      "x-forwarded-for": `10.0.0.${turn}`,
      "x-forwarded-host": "evil.example",
      "x-forwarded-proto": "https",
    };
    const reply = await fetch(`${siteUrl}/login`, {
      method: "POST",
      headers,
      body: new URLSearchParams({ email: "a@example.com", password: PASSWORD }),
    });
    expect(await reply.text()).not.toContain("evil.example");
    statuses.push(reply.status);
  }
  expect(statuses).toEqual([401, 401, 429]);
});
