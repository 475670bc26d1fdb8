import { spawnSync } from "node:child_process";
import { appendFileSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { OWNER, PASSWORD } from "../support/api-client.ts";
import { freePort } from "../support/free-port.ts";
import { postgresIn } from "../support/postgres.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { NO_LIMITS, startServiceProcess } from "../support/service-process.ts";
import { siteCookie } from "../support/site-login.ts";
import { startSmtpServer } from "../support/smtp-server.ts";
import { emptyProduct, startForTest } from "../support/test-product.ts";
import { asApiStatus, eventually, expectNothingLost, sized, startLoad, throughApi } from "./booking-load.ts";

const QUIET = { ...NO_LIMITS, LOG_LEVEL: "silent" };
const healthOf = async ({ siteUrl }) => (await fetch(`${siteUrl}/healthz`)).json();

// A small disk that only the service sees, and that ends with it.
const OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"];
const ON_SMALL_DISK = [...OWN_MOUNTS, "sh", "-c", 'mount -t tmpfs -o size=64m small "$DATA_DIR" && exec "$@"', "sh"];
const canMount = spawnSync(OWN_MOUNTS[0], [...OWN_MOUNTS.slice(1), "true"]).status === 0;

test.runIf(canMount)("a full disk gives a clear error, and bookings resume when there is room", async () => {
  const settings = await emptyProduct(QUIET, null);
  const service = await startServiceProcess(settings, ON_SMALL_DISK);
  onTestFinished(() => service.stop());
  const [asha, desk] = [await service.api.register("asha"), await service.api.logIn(OWNER)];
  const details = new Set();
  const load = startLoad(async (trip) => {
    const { status, body } = await asha.book(trip);
    if (status >= 500) details.add(body.detail);
    return status;
  });
  const filler = `/proc/${service.pid}/root${settings.DATA_DIR}/filler`;

  for (let round = 0; round < sized(1, 5); round++) {
    await load.makesProgress(20);
    const failed = load.failures[503] ?? 0;
    expect(() => appendFileSync(filler, Buffer.alloc(70_000_000))).toThrow("ENOSPC");
    await eventually(() => load.failures[503] ?? 0).toBeGreaterThan(failed + 10);
    expect((await asha.get("bookings")).status).toBe(200);
    rmSync(filler);
  }
  await expectNothingLost("Full disk", load, desk);
  expect([...details]).toEqual(["Our database is full or not answering. Please try again in a moment."]);
});

test("after PostgreSQL crashes and comes back, every part carries on by itself", async () => {
  const folder = scratchFolder();
  const server = await postgresIn(folder.path, "");
  onTestFinished(() => server.stop().finally(folder.remove));
  const product = await startForTest(await emptyProduct(QUIET, server.url));
  const load = startLoad(throughApi(await product.api.register("asha")));

  for (let round = 0; round < sized(1, 5); round++) {
    await load.makesProgress(20);
    await server.stop("immediate");
    await eventually(() => healthOf(product)).toEqual({ status: "unavailable", down: ["booking-service", "cms"] });
    await server.start();
    await eventually(() => healthOf(product)).toEqual({ status: "ok" });
  }
  await expectNothingLost("PostgreSQL restarts", load, await product.api.logIn(OWNER));
  expect(Object.keys(load.failures)).toEqual(["503"]);
  expect(product.run.stderr).not.toContain("is down");
});

test("a dead mail server holds up no booking, and each confirmation goes out once when it is back", async () => {
  const smtpPort = await freePort();
  const service = await startServiceProcess(
    await emptyProduct({ ...QUIET, SMTP_URL: `smtp://127.0.0.1:${smtpPort}` }, null),
  );
  onTestFinished(() => service.stop());
  const desk = await service.api.logIn(OWNER);
  const load = startLoad(throughApi(await service.api.register("asha")), 1);

  await load.makesProgress(sized(5, 100));
  await expectNothingLost("Dead mail server", load, desk);
  await eventually(async () => (await desk.get("admin/mail", { show: "problems" })).body.items[0]?.lastError).toContain(
    "ECONNREFUSED",
  );

  const smtp = await startSmtpServer(smtpPort);
  onTestFinished(smtp.close);
  const confirmed = () =>
    smtp
      .to("asha@example.com")
      .flatMap(({ text }) => /Requests: (\S+)/.exec(text)?.[1] ?? [])
      .sort();
  await eventually(confirmed).toEqual(load.acknowledged.toSorted());
  expect(load.failures).toEqual({});
});

test("a hung CMS leaves booking and the blog working, and the contact form says so", async () => {
  const product = await startForTest(await emptyProduct(QUIET, null));
  const page = (path, form, headers) =>
    fetch(product.siteUrl + path, {
      redirect: "manual",
      headers,
      ...(form && { method: "POST", body: new URLSearchParams(form) }),
    });
  await product.api.register("asha");
  const cookie = await siteCookie(product.siteUrl, { email: "asha@example.com", password: PASSWORD });
  const message = { name: "Sample", email: "asha@example.com", message: "Is anybody there?" };
  const [title] = /Planning a Hill Trip/i.exec(await (await page("/blog")).text());

  const cms = product.pidOf("cms");
  process.kill(cms, "SIGSTOP");
  try {
    const load = startLoad(async (trip) => asApiStatus(await page(`/book/${trip.driverId}`, trip, { cookie })));
    await load.makesProgress(sized(20, 300));
    await expectNothingLost("Hung CMS", load, await product.api.logIn(OWNER));
    expect(load.failures).toEqual({});

    const [blog, contact, health] = await Promise.all([page("/blog"), page("/contact", message), healthOf(product)]);
    expect(await blog.text()).toContain(title);
    expect([contact.status, (await contact.text()).includes(message.message), health.down]).toEqual([
      503,
      true,
      ["cms"],
    ]);
  } finally {
    process.kill(cms, "SIGCONT");
  }
  await eventually(() => healthOf(product)).toEqual({ status: "ok" });
  expect((await page("/contact", message)).status).toBe(302);
  expect((await product.cms.send("GET", "/api/contact-queries")).body.data).toHaveLength(1);
});
