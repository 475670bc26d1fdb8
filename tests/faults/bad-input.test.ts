import { readFileSync } from "node:fs";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { expect, test } from "vitest";
import { filesUnder } from "../../cli/src/build/fingerprint.ts";
import { codePath } from "../../cli/src/paths.ts";
import { OWNER } from "../support/api-client.ts";
import { driversCsv } from "../support/sample-driver.ts";
import { seededRandom } from "../support/seeded-random.ts";
import { NO_LIMITS } from "../support/service-process.ts";
import { siteCookie } from "../support/site-login.ts";
import { siteRoutes } from "../support/site-routes.ts";
import { emptyProduct, startForTest } from "../support/test-product.ts";
import { BAD_BODIES, BAD_JSON, BAD_TEXTS, goodFields } from "./bad-values.ts";
import { SEED, sized } from "./booking-load.ts";

const INPUTS = sized(600, 10_000);
const HEAP_MB = 256;
// The second is Node's own default, which other tests raise.
const HEAP_CAP = `--max-old-space-size=${HEAP_MB} --max-semi-space-size=16`;
// They would end the sessions, or remove the drivers, that the other inputs need.
const SPARED = /logout|sessions\/current|sample-data/;

async function startTarget(postgres) {
  const env = await emptyProduct(
    { ...NO_LIMITS, MAX_FAILED_LOGINS: "1000000", LOG_LEVEL: "error", NODE_OPTIONS: HEAP_CAP },
    postgres,
  );
  const product = await startForTest(env);
  return { product, desk: await product.api.logIn(OWNER), cookie: await siteCookie(product.siteUrl, OWNER) };
}

/** Every route of the API and of the site, with the names of the fields that it reads. */
async function listTargets(product, desk) {
  const { paths } = (await desk.get("/openapi.json")).body;
  const api = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], requestBody }]) => ({
      path: path.replace(/\{(\w+)\}/g, ":$1"),
      method: method.toUpperCase(),
      names: [
        ...parameters.filter((each) => each.in === "query").map(({ name }) => name),
        ...Object.keys(requestBody?.content["application/json"].schema.properties ?? {}),
      ],
    })),
  );
  const sources = filesUnder(codePath("site/app/routes"));
  const site = siteRoutes(product).map((route) => {
    const own = sources
      .filter((file) => file.startsWith(codePath("site/app", route.id)))
      .map((file) => readFileSync(file, "utf8"));
    return { ...route, names: [...own.join().matchAll(/name="(\w+)"/g)].map(([, name]) => name) };
  });
  const everyName = [...new Set([...api, ...site].flatMap(({ names }) => names))];
  return { everyName, targets: [...api, ...site].filter(({ path }) => !SPARED.test(path)) };
}

test.each(["SQLite", "PostgreSQL"])(
  `${INPUTS} bad inputs to the API and the site, on %s, get no 5xx`,
  async (engine) => {
    const { product, desk, cookie } = await startTarget(engine === "PostgreSQL" ? undefined : null);
    const { int, pick, chance } = seededRandom(SEED + engine.length);
    const { targets, everyName } = await listTargets(product, desk);
    const someDate = () => toDateField(Date.now() + int(2, 300) * DAY_MS);
    const bookings = [];
    for (let each = 0; each < sized(5, 40); each++) {
      const { id } = (await desk.book({ date: toDateField(Date.now() + (2 + each) * DAY_MS) })).body;
      bookings.push((await desk.get(`admin/bookings/${id}`)).body);
    }
    const [statuses, failures] = [{}, []];

    for (let turn = 0; turn < INPUTS; turn++) {
      const { path, method, names, id } = targets[turn % targets.length];
      const isApi = id === undefined;
      const booking = pick(bookings);
      const goodParts = {
        bookingId: booking.id,
        token: (path.includes("/job") ? booking.jobUrl : booking.guestUrl).split("/").at(-1),
      };
      const badPath = path.includes(":") && (chance(20) || (isApi && names.length === 0));
      const url = new URL(isApi ? product.serviceUrl : product.siteUrl);
      url.pathname = path.replace(/:(\w+)/g, (_, name) =>
        badPath ? encodeURIComponent(pick(BAD_TEXTS).toWellFormed().slice(0, 300)) : (goodParts[name] ?? "1"),
      );

      const bad = {};
      for (let spoilt = int(1, 2); spoilt > 0; spoilt--) {
        const name = pick(names.length > 0 && (isApi || chance(70)) ? names : everyName);
        bad[name] = isApi && method !== "GET" && chance(30) ? pick(BAD_JSON) : pick(BAD_TEXTS);
      }
      const fields = { ...((method !== "GET" || chance(50)) && goodFields(someDate(), turn)), ...bad };
      const asForm = () =>
        new URLSearchParams(
          Object.entries(fields).map(([name, value]) => [
            name,
            method === "GET" ? String(value).slice(0, 500) : String(value),
          ]),
        );
      if (method === "GET") url.search = asForm();
      if (!isApi && chance(70)) url.searchParams.set("_data", id);
      const body =
        method === "GET" ? undefined : chance(5) ? pick(BAD_BODIES) : isApi ? JSON.stringify(fields) : String(asForm());
      const headers = {
        cookie,
        authorization: `Bearer ${desk.token}`,
        "content-type": isApi ? "application/json" : "application/x-www-form-urlencoded",
      };

      const response = await fetch(url, { method, body, headers, redirect: "manual" });
      await response.arrayBuffer();
      const kind = `${String(response.status)[0]}xx`;
      statuses[kind] = (statuses[kind] ?? 0) + 1;
      if (kind === "5xx") failures.push(`${method} ${url.pathname.slice(0, 120)} ${JSON.stringify(bad).slice(0, 200)}`);
    }

    console.log(`${INPUTS} bad inputs to ${targets.length} routes on ${engine}: ${JSON.stringify(statuses)}`);
    expect(failures, product.run.stdout.slice(-4000)).toEqual([]);
    expect((await desk.get("me")).status).toBe(200);
    expect(product.run.stderr).not.toContain("is down");
  },
);

test(`every limit on size refuses, with each part's heap capped at ${HEAP_MB} MB`, async () => {
  const { product, desk, cookie } = await startTarget(null);
  const date = toDateField(Date.now() + 3 * DAY_MS);
  const text = (length) => "a".repeat(length);
  const post = (path, body) =>
    fetch(product.siteUrl + path, { method: "POST", body, headers: { cookie }, redirect: "manual", duplex: "half" });
  const form = (path, changes) => post(path, new URLSearchParams({ ...goodFields(date, 0), ...changes }));
  function upload(path, name, content) {
    const body = new FormData();
    for (const [field, value] of Object.entries(goodFields(date, 0))) body.set(field, value);
    body.set(name, new Blob([content]), "sample");
    return post(path, body);
  }
  async function* gigabyte() {
    for (let megabytes = 0; megabytes < 1000; megabytes++) yield Buffer.alloc(1_000_000, "a");
  }

  const refusals = {
    name: [400, () => form("/contact", { name: text(121) })],
    place: [400, () => form("/book/1", { pickupLocation: text(301) })],
    requests: [400, () => form("/book/1", { specialRequests: text(2001) })],
    message: [400, () => form("/contact", { message: text(5001) })],
    "short password": [400, () => desk.post("accounts", { ...goodFields(date, 0), password: text(7) })],
    "long password": [400, () => desk.post("accounts", { ...goodFields(date, 0), password: text(129) })],
    "days ahead": [400, () => form("/book/1", { date: toDateField(Date.now() + 366 * DAY_MS) })],
    "form body": [413, () => form("/contact", { message: text(100_000) })],
    "endless body": [413, () => post("/contact", gigabyte())],
    "API body": [413, () => desk.book({ specialRequests: text(100_000) })],
    post: [400, () => form("/admin/blog/new", { content: text(1_000_001) })],
    image: [413, () => upload("/admin/drivers/new", "photo", text(10_000_001))],
    "import size": [413, () => upload("/admin/drivers/import", "file", text(5_000_001))],
    "import rows": [400, () => upload("/admin/drivers/import", "file", driversCsv(20_001))],
  };
  const times = [];
  for (const [limit, [status, send]] of Object.entries(refusals)) {
    const startedAt = performance.now();
    expect.soft((await send()).status, limit).toBe(status);
    times.push(`${limit} ${Math.round(performance.now() - startedAt)} ms`);
  }
  console.log(`Refused: ${times.join(", ")}`);
  expect([await (await fetch(`${product.siteUrl}/healthz`)).json(), product.run.stderr]).toEqual([
    { status: "ok" },
    "",
  ]);
});
