import { OWNER, PASSWORD, TRIP } from "../../support/api-client.ts";
import { joinProduct } from "../../support/colleagues.ts";
import { siteRoutes } from "../../support/site-routes.ts";
import { expect, newCustomer, test } from "../fixtures.ts";

// Every other loader and action in the build must send a visitor to log in. Opening a route means adding it here.
const PUBLIC = [
  "/",
  "/*",
  "/healthz",
  "/blog",
  "/blog/:postId",
  "/contact",
  "/drive-with-us",
  "/tariff",
  "/drivers-in/:city",
  "/language",
  "/brand/:file",
  "/uploads/:name",
  "/robots.txt",
  "/sitemap.xml",
  "/rss.xml",
  // Guarded by the key that Strapi holds; tested below.
  "/internal/content-changed",
  "/drivers",
  "/drivers/:driverId/busy",
  "/book",
  "/book/price",
  "/book/:driverId",
  "/drivers/:driverId/photo",
  "/drivers/:driverId/reviews",
  // Guarded by the token in the path or its cookie, or by a provider's signature.
  "/job/:token",
  "/driver",
  "/driver/:token",
  "/driver/:token/manifest.json",
  "/follow/:token",
  "/follow/:token/stamp",
  "/trip/:token",
  "/trip/:token/move",
  "/trip/:token/cancel",
  "/trip/:token/end-series",
  "/trip/:token/documents/:documentId",
  "/payments/return",
  "/webhooks/razorpay",
  "/webhooks/whatsapp",
  "/webhooks/msg91/:key",
  "/forgot-password",
  "/reset-password",
  "/login",
  "/login/phone",
  "/logout",
  "/admin/login",
  "/admin/logout",
];

const entryPoints = (product) => siteRoutes(product).filter(({ path }) => !PUBLIC.includes(path));

async function expectSentToLogin(request, { method, id, path }) {
  const login = /^\/(admin|preview)/.test(path) ? "/admin/login" : "/login";
  const url = path.replace(/:\w+/g, "1");
  const page = await request.fetch(url, { method, maxRedirects: 0 });
  const data = await request.fetch(url, { method, maxRedirects: 0, params: { _data: id } });
  const targets = [page.headers().location, data.headers()["x-remix-redirect"]].map((target) => target?.split("?")[0]);
  expect(targets, `${method} ${id}`).toEqual([login, login]);
}

test("every private loader and action refuses a visitor by itself", async ({ request, product }) => {
  const entries = entryPoints(product);
  expect(entries.map(({ path }) => path)).toEqual(expect.arrayContaining(["/bookings", "/admin/bookings"]));
  for (const entry of entries) await expectSentToLogin(request, entry);
});

test("every admin loader and action refuses a customer by itself", async ({ page, product, customer: _ }) => {
  for (const entry of entryPoints(product).filter(({ path }) => path.startsWith("/admin")))
    await expectSentToLogin(page.request, entry);
});

const CONTENT = /^\/(preview|admin\/(blog|meta-tags|contact-queries|images))/;
const isFinance = ({ method, path }) =>
  /^\/admin\/(finance|companies)|\/bill\/(payment|refund|discount|reopen|undo)/.test(path) ||
  (method === "POST" && path.endsWith("/bill"));
const EVERYONES = /^\/admin(\/dashboard)?$/;

// Written from the manual's table of roles, and not from the guards, which are what is being checked.
const MAY_USE = {
  owner: () => true,
  dispatcher: (entry) =>
    /^\/admin\/(bookings|series|schedule|drivers|reviews|customers|texts)/.test(entry.path) && !isFinance(entry),
  accountant: ({ method, path }) =>
    isFinance({ method, path }) ||
    /\/bill(\/close|\/billing|\/price|\/payer|\/lines\/.+)?$/.test(path) ||
    path.endsWith("/open-bills") ||
    (method === "GET" && /^\/admin\/series(\/:seriesId)?$/.test(path)) ||
    (method === "GET" && /^\/admin\/bookings(\.csv|\/:bookingId(\/documents.*)?)?$/.test(path)),
  editor: ({ path }) => CONTENT.test(path),
};

for (const [role, mayUse] of Object.entries(MAY_USE)) {
  test(`the loaders and actions that refuse the role ${role} are those outside its work`, async ({ page, product }) => {
    const { login } = await joinProduct(product, await product.api.logIn(OWNER), role, { fullName: `walking-${role}` });
    await page.request.post("/admin/login", { form: login });
    // An empty form does nothing at the others, and this one would take the drivers that later tests book.
    const isHarmless = ({ method, path }) =>
      role !== "owner" || `${method} ${path}` !== "POST /admin/settings/remove-samples";
    const entries = entryPoints(product).filter((entry) => /^\/(admin|preview)/.test(entry.path) && isHarmless(entry));
    const named = (list) => list.map(({ method, path }) => `${method} ${path}`);

    const allowed = [];
    for (const entry of entries) {
      const { method, id, path } = entry;
      const reply = await page.request.fetch(path.replace(/:\w+/g, "99"), { method, params: { _data: id } });
      expect(reply.headers()["x-remix-redirect"] ?? "", id).not.toContain("login");
      if (reply.status() !== 403) allowed.push(entry);
    }
    expect(named(allowed)).toEqual(named(entries.filter((entry) => EVERYONES.test(entry.path) || mayUse(entry))));
  });
}

test("one customer can neither open nor cancel another's booking", async ({ page, product, customer: _, date }) => {
  const other = await newCustomer(product);
  const { id } = (await other.book({ date })).body;

  for (const method of ["GET", "POST"])
    expect((await page.request.fetch(`/bookings/${id}/cancel`, { method })).status()).toBe(404);
  expect((await other.get(`bookings/${id}`)).body.status).toBe("confirmed");
});

test("only Strapi can empty the cache, and only its own link opens a preview", async ({ request, product }) => {
  const { documentId } = await product.cms.addPost({}, "draft");
  const forged = `/preview/${documentId}?expires=${Date.now() + 60_000}&signature=guess`;
  expect((await request.post("/internal/content-changed", { headers: { "x-site-key": "guess" } })).status()).toBe(403);
  expect((await request.get(forged, { maxRedirects: 0 })).headers().location).toContain("/admin/login");
});

test("a post from another site is refused", async ({ page, customer, date }) => {
  for (const headers of [
    { origin: "https://evil.example" },
    { origin: "null" },
    { origin: "http://localhost:1" },
    { "sec-fetch-site": "cross-site" },
  ]) {
    expect((await page.request.post("/book/1", { form: { ...TRIP, date }, headers })).status()).toBe(403);
  }
  expect((await customer.get("bookings")).body.total).toBe(0);
});

test("returnTo cannot lead off our origin", async ({ request, product }) => {
  const { email } = (await newCustomer(product)).account;
  for (const returnTo of ["https://evil.example/", "//evil.example", "/\\evil.example", "/hi//evil.example"]) {
    const switched = await request.post("/language", { form: { language: "en", returnTo }, maxRedirects: 0 });
    expect(switched.headers().location).toBe("/");
    const afterLogin = await request.post("/login", { form: { email, password: PASSWORD, returnTo }, maxRedirects: 0 });
    const whenLoggedIn = await request.get("/login", { params: { returnTo }, maxRedirects: 0 });
    expect([afterLogin.headers().location, whenLoggedIn.headers().location]).toEqual(["/", "/"]);
  }
});

test("logging out ends the session itself, not just the cookie", async ({ page, request, customer: _ }) => {
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const statusWithCopy = async () =>
    (await request.get("/bookings", { headers: { cookie }, maxRedirects: 0 })).status();
  expect(await statusWithCopy()).toBe(200);
  await page.request.post("/logout");
  expect(await statusWithCopy()).toBe(302);
});

test("the content security policy stops a script that found its way into a page", async ({ context }) => {
  const page = await context.newPage();
  await page.route("/drivers", async (route) => {
    const response = await route.fetch();
    expect(response.headers()["content-security-policy"]).not.toMatch(/unsafe|nonce|\*/);
    await route.fulfill({
      response,
      body: (await response.text()).replace("<body>", "<body><script>window.injected = true</script>"),
    });
  });
  await page.goto("/drivers");
  expect(await page.evaluate(() => [Boolean(window.__remixContext), Boolean(window.injected)])).toEqual([true, false]);
});

test("oversized and unreadable requests get a 4xx", async ({ request }) => {
  const statuses = [
    await request.post("/login", { form: { email: "a".repeat(100_001) } }),
    await request.post("/login", { data: { email: "json" } }),
    await request.post("/login", { data: "--", headers: { "content-type": "multipart/form-data; boundary=x" } }),
    await request.post("/drivers"),
    await request.get("/book/%E0%A4"),
  ].map((response) => response.status());
  expect(statuses).toEqual([413, 400, 400, 405, 400]);
  expect((await request.get("/", { headers: { cookie: "session=%%%.; toast=a.b" } })).status()).toBe(200);
});
