import { expect, test } from "vitest";
import { apiClient } from "../../support/api-client.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { startDesk, startService } from "../../support/service.ts";
import { CALLER, pathIn, startTextingDesk } from "../../support/texting-desk.ts";

// Everything else in the API description must refuse a visitor. Opening a route means adding it here.
const PUBLIC = [
  "POST /api/v1/accounts",
  "POST /api/v1/sessions",
  "POST /api/v1/login-codes",
  "POST /api/v1/phone-sessions",
  "POST /api/v1/applications",
  "POST /api/v1/password-resets",
  "GET /api/v1/password-link",
  "POST /api/v1/passwords",
  "GET /api/v1/firm",
  "GET /api/v1/brand/{id}",
  "GET /api/v1/tariffs",
  "GET /api/v1/quote",
  "GET /api/v1/drivers/{driverId}/photo",
  "GET /api/v1/drivers/{driverId}/reviews",
  "GET /api/v1/reviews",
  "GET /api/v1/drivers",
  "GET /api/v1/drivers/summary",
  "GET /api/v1/drivers/{driverId}",
  "GET /api/v1/drivers/{driverId}/busy",
  "GET /api/v1/drivers/{driverId}/next-free-start",
  // The token in the path is the key, and a test below tries every other.
  "GET /api/v1/jobs/{token}",
  ...["acknowledge", "decline", "approach", "approach/undo", "start", "end", "costs", "upi"].map(
    (step) => `POST /api/v1/jobs/{token}/${step}`,
  ),
  "GET /api/v1/trips/{token}",
  ...["payment-link", "move", "cancel", "review", "family-link", "series/end"].map(
    (step) => `POST /api/v1/trips/{token}/${step}`,
  ),
  "DELETE /api/v1/trips/{token}/wanted-move",
  "PUT /api/v1/trips/{token}/billing",
  "GET /api/v1/trips/{token}/documents/{id}",
  "GET /api/v1/followed-trips/{token}",
  "GET /api/v1/driver-pages/{token}",
  "POST /api/v1/driver-pages/{token}/leave",
  "DELETE /api/v1/driver-pages/{token}/leave/{id}",
  "PUT /api/v1/driver-pages/{token}/texts",
  ...["jobs", "trips", "driver-pages"].map((kind) => `PUT /api/v1/${kind}/{token}/language`),
];

async function routesOf(visitor) {
  const { paths } = (await visitor.get("/openapi.json")).body;
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
}

async function statusesFor(client, routes, bookingId, body) {
  const statuses = {};
  for (const route of routes) {
    const [method, path] = route
      .replace("{bookingId}", bookingId)
      .replace(/\{\w+\}/g, "1")
      .split(" ");
    statuses[route] = (await client.send(method, path, method === "GET" ? undefined : body)).status;
  }
  return statuses;
}

const allAnswer = (routes, status) => Object.fromEntries(routes.map((route) => [route, status]));

test("every route that is not listed as public refuses a visitor, and every admin route a customer", async () => {
  const { visitor, register, staff } = await startService();
  const customer = await register("asha");
  const { id } = (await customer.book()).body;
  const routes = await routesOf(visitor);
  const guarded = routes.filter((route) => !PUBLIC.includes(route));
  const admin = routes.filter((route) => route.includes("/admin/"));

  expect(routes).toEqual(expect.arrayContaining([...PUBLIC, "GET /api/v1/admin/bookings"]));
  expect(await statusesFor(visitor, guarded, id)).toEqual(allAnswer(guarded, 401));
  expect(await statusesFor(customer, admin, id)).toEqual(allAnswer(admin, 403));
  expect((await (await staff()).get(`admin/bookings/${id}`)).status).toBe(200);
});

const FINANCE =
  /\/(finance|entries)\/|\/companies|\/(statement|advances|settlements|payments|refunds|discounts|ask-again|reopen-bill|retry-refund|upi-claim)$/;
const CLOSING_BILLS = /\/(close-bills?|payment-link|billing|payer|price|charges|charges\/\{id\})$/;
const DASHBOARD = /dashboard$/;

// Written from the manual's table of roles, and not from the contract, which is what is being checked.
const MAY_USE = {
  owner: () => true,
  dispatcher: (route) =>
    /admin\/(dashboard|booking|series|company-choices|schedule|driver|reviews|customer|texts|leave-requests|applications)/.test(
      route,
    ) && !FINANCE.test(route),
  accountant: (route) =>
    [DASHBOARD, FINANCE, CLOSING_BILLS, /^GET .*(bookings|series|company-choices)(?!.*(replacements|quote))/].some(
      (each) => each.test(route),
    ),
  editor: (route) => DASHBOARD.test(route),
};

test.each(Object.keys(MAY_USE))("the admin routes that refuse the role %s are those outside its work", async (role) => {
  const service = await startDesk();
  const colleague = await joinDesk(service, role, { fullName: "colleague" });
  const { id } = (await service.asha.book()).body;
  const admin = (await routesOf(service.visitor)).filter((route) => route.includes("/admin/"));

  const statuses = await statusesFor(colleague, admin, id);

  expect(admin.filter((route) => statuses[route] !== 403)).toEqual(admin.filter(MAY_USE[role]));
  expect(Object.values(statuses)).not.toContain(401);
});

test("a private link opens only its own kind of route, and only its own booking or driver", async () => {
  const { url, asha, visitor, take, show, jobOf, pageOf } = await startTextingDesk({ channels: [] });
  const [id, other] = [await take(), await take({ driverId: 2 })];
  const trip = pathIn((await show(id)).toTell.customer.text);
  const links = [trip, await jobOf(id), await pageOf(1), pathIn((await visitor.get(trip)).body.family.url)];
  const routes = await routesOf(visitor);
  const guarded = routes.filter((route) => !PUBLIC.includes(route));

  for (const [kind, token] of links.map((link) => link.split("/"))) {
    const byToken = routes.filter((route) => route.includes("{token}"));
    const [own, others] = [true, false].map((is) => byToken.filter((route) => route.includes(`v1/${kind}/`) === is));
    const tried = [
      ...others.map((route) => route.replace("{token}", token)),
      ...own.map((route) => route.replace("{token}", token.replace(/^1-/, "2-").replace(id, other))),
    ];
    expect((await visitor.get(`${kind}/${token}`)).status).toBe(200);
    expect(await statusesFor(asha, tried, id)).toEqual(allAnswer(tried, 404));
    expect(await statusesFor(apiClient(url, token), guarded, id)).toEqual(allAnswer(guarded, 401));
  }
});

test("one customer can neither see nor change another's booking, though they give the same number", async () => {
  const { visitor, asha: other, logInByCode } = await startTextingDesk({ drivers: 1 });
  await other.put("me", { fullName: "asha", phone: CALLER });
  const owner = await logInByCode(CALLER);
  const { id } = (await owner.book({ phone: CALLER })).body;
  const routes = (await routesOf(visitor)).filter((route) => route.includes("v1/bookings/{bookingId}"));

  expect(routes).toContain("POST /api/v1/bookings/{bookingId}/cancel");
  const series = { weekdays: [1], from: "2030-03-09", until: "2030-03-31" };
  const body = {
    date: "2030-03-09",
    startTime: "10:00",
    stars: 1,
    contactName: "Bala",
    phone: "6000000002",
    ...series,
  };
  expect(await statusesFor(other, routes, id, body)).toEqual(allAnswer(routes, 404));
  expect((await other.get("bookings")).body).toMatchObject({ total: 0, items: [] });
  expect((await owner.get(`bookings/${id}`)).body.status).toBe("confirmed");
});

test("whatever goes wrong is answered as a problem with a code", async () => {
  const { url } = await startService();
  const post = (body, type = "application/json") =>
    fetch(`${url}/api/v1/sessions`, { method: "POST", body, headers: { "content-type": type } });

  for (const [sending, status, code] of [
    [fetch(`${url}/api/v1/nothing`), 404, "not_found"],
    [fetch(`${url}/api/v1/drivers/%zz`), 400, "unreadable_request"],
    [fetch(`${url}/api/v1/drivers/99999999999999999999`), 400, "invalid_input"],
    [post("{"), 400, "unreadable_request"],
    [post("<a/>", "text/xml"), 400, "unreadable_request"],
    [post("[]"), 400, "invalid_input"],
    [post(JSON.stringify({ email: "a".repeat(100_001) })), 413, "body_too_large"],
  ]) {
    const response = await sending;
    expect(response.headers.get("content-type")).toContain("application/problem+json");
    expect([response.status, (await response.json()).code]).toEqual([status, code]);
  }
});
