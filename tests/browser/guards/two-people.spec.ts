import { OWNER, PASSWORD, TRIP } from "../../support/api-client.ts";
import { mailedLink } from "../../support/mail-files.ts";
import { ok } from "../../support/money-desk.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { siteRoutes } from "../../support/site-routes.ts";
import {
  expect,
  expectAccessible,
  fill,
  follow,
  openHydrated,
  PHONE,
  press,
  test,
  toast,
  withAndWithoutJavaScript,
} from "../fixtures.ts";
import { openFromDashboard, tap, tokenOf } from "../trip-steps.ts";

test.use({
  clockStartsAt: "2031-01-01T09:00+05:30",
  withRazorpay: true,
  withTexts: true,
  productSettings: { MAX_UPCOMING_BOOKINGS_NEW: "100" },
});
test.beforeEach(({ expectedStatuses }) => expectedStatuses.push(400, 409));

let lastDay = 0;

/** A booking for 10:00 on a day of its own, with the clock two days before it. */
async function newTrip(product, { paid, ...trip } = {}) {
  lastDay += 3;
  const dayOf = (day) => new Date(Date.UTC(2031, 0, 1 + day)).toISOString().slice(0, 10);
  const at = (time, daysBefore = 0) => product.clock.set(`${dayOf(day - daysBefore)}T${time}+05:30`);
  const day = lastDay;
  const date = dayOf(day);
  at("10:00", 2);
  const [desk, customer] = [await product.api.logIn(OWNER), await product.api.register(`sample-${day}`)];
  const { id } = await ok(customer.book({ date, duration: 4, ...trip }));
  const show = () => ok(desk.get(`admin/bookings/${id}`));
  if (paid) {
    const query = product.razorpay.pay((await ok(customer.post(`bookings/${id}/payment-link`))).url);
    await fetch(`${product.siteUrl}/payments/return?${new URLSearchParams(query)}`, { redirect: "manual" });
  }
  const record = (ended, more) =>
    ok(desk.onBill(id, "trip", { started: `${date}T10:00`, ended: ended && `${date}T${ended}`, ...more }));
  return { id, date, at, desk, customer, show, record, bill: `/admin/bookings/${id}/bill` };
}

const logIn = (page, { email, password = PASSWORD } = OWNER) =>
  page.request.post("/login", { form: { email, password } });

const COMPANY = "/admin/companies/:companyId";

// Every other action edits a record, and has to be in the walk below.
const EDITS_NOTHING = {
  "makes something new": [
    ...["/book", "/book/:driverId", "/contact", "/admin/bookings/new", "/admin/blog/new", "/admin/meta-tags/new"],
    ...["/admin/drivers/new", "/admin/drivers/:driverId/time-off", "/admin/images", "/admin/staff/invite"],
    ...["payment", "refund", "discount", "lines/new"].map((kind) => `/admin/bookings/:bookingId/bill/${kind}`),
    "/admin/finance/drivers/:driverId/advance",
    ...["/admin/tariffs/new", "/admin/tariffs/:tariffId/copy"],
    ...["/admin/customers/new", "/drive-with-us", "/admin/drivers/applications/:applicationId/approve"],
    "/admin/companies/new",
    ...["payment", "refund", "details/bookers/new", "details/tariffs/new"].map((step) => `${COMPANY}/${step}`),
  ],
  "is about a login": [
    ...["/login", "/logout", "/admin/login", "/admin/logout", "/forgot-password", "/reset-password"],
    ...["/account/password", "/account/email", "/account/close", "/login/phone", "/account/phone"],
  ],
  "names the state that it wants, and holds no other value": [
    ...["/admin/customers", "/admin/reviews", "/admin/mail", "/admin/contact-queries/:queryId"],
    ...["", "/drivers", "/erase"].map((step) => `/admin/customers/:customerId${step}`),
    ...["/admin/drivers/:driverId/retire", "/admin/staff/:memberId/remove", "/admin/settings/remove-samples"],
    ...["/admin/blog/:postId/delete", "/admin/meta-tags/:tagId/delete", "/admin/contact-queries/:queryId/delete"],
    ...["/admin/bookings/:bookingId/bill", "/admin/bookings/:bookingId/bill/reopen"],
    ...["/admin/bookings/:bookingId/bill/undo/:entryId", "/admin/finance/drivers/:driverId/undo/:entryId"],
    "/admin/finance/drivers/:driverId",
    ...["/driver", "/admin/texts", "/admin/drivers/leave", "/admin/drivers/:driverId/page"],
    "/admin/drivers/applications/:applicationId/decline",
    ...["/admin/tariffs/:tariffId/remove", "/admin/bookings/:bookingId/bill/lines/:key/remove"],
    ...["", "/bookers/:bookerId", "/tariffs/:tripType"].map((part) => `${COMPANY}/details${part}/remove`),
    ...[`${COMPANY}/invoices/:invoiceId/withdraw`, `${COMPANY}/statement/undo/:receiptId`],
    ...["/admin/finance/month-end/lock", "/language"],
  ],
  "sends back the very thing that it showed": [
    "/trip/:token/cancel",
    ...["/bookings/:bookingId/cancel", "/admin/bookings/:bookingId", "/admin/bookings/:bookingId/bill/close"],
    ...["/admin/bookings/open-bills", "/admin/finance/invoices", "/bookings/:bookingId/repeat"],
    ...["drivers", "customers", "bookings"].map((kind) => `/admin/${kind}/import`),
    ...["/admin/bookings/:bookingId/tell", "/admin/drivers/:driverId/new-link"],
  ],
  "is no form": ["/*", "/internal/content-changed", "/webhooks/razorpay", "/webhooks/whatsapp", "/webhooks/msg91/:key"],
};

test("every form that edits a record carries its version, and is refused with another", async ({ page, product }) => {
  const over = await newTrip(product, { driverId: 2 });
  over.at("12:00");
  await over.record();
  await ok(over.desk.replaceDriver(over.id, 3));
  await ok(over.desk.put("admin/firm", { ...(await ok(over.desk.get("firm"))), gstin: "29AAAAA0000A1ZY" }));
  const coming = await newTrip(product);
  await ok(coming.desk.post("admin/drivers/4/advances", { amountPaise: 100_00, method: "cash", requestKey: "one" }));
  const tariff = await ok(
    coming.desk.post("admin/tariffs", { city: "Sample", tripType: "outstation", dailyPaise: 1100_00 }),
  );
  const post = await product.cms.addPost();
  const [tag] = (await product.cms.send("GET", "/api/meta-tags")).body.data;
  await over.record("14:00");
  const ended = await newTrip(product, { driverId: 5 });

  const caller = await ok(ended.desk.post("admin/customer-records", { name: "Sample", phone: "6000000099" }));
  const company = await ok(ended.desk.post("admin/companies", { name: "Sample Works" }));
  await ok(ended.desk.put(`admin/companies/${company.id}/tariffs`, { tripType: "outstation", dailyPaise: 1000_00 }));
  const { email, fullName } = ended.customer.account;
  const weekly = { weekdays: [1], date: "2031-12-01", until: "2031-12-08", driverId: 1 };
  const series = await ok(
    ended.desk.post("admin/series", {
      ...TRIP,
      ...weekly,
      contactName: fullName,
      phone: "6000000098",
      contactEmail: email,
    }),
  );
  const [seriesId, [{ id: dayId }]] = [series.id, series.bookings];
  const { guestUrl } = await ok(ended.desk.get(`admin/bookings/${dayId}`));
  const [own, desk, bill] = ["/bookings/:bookingId", "/admin/bookings/:bookingId", "/admin/bookings/:bookingId/bill"];
  const billing = { intent: "billing", billingName: "Sample" };
  const edits = {
    "/account": [{}, { fullName: "Sample" }],
    [own]: [{}, billing],
    [`${own}/move`]: [{}, { pickupLocation: "Gate 3" }],
    [`${own}/contact`]: [{}, { contactName: "Sample" }],
    "/trip/:token": [{ token: tokenOf((await ended.show()).guestUrl) }, billing],
    "/trip/:token/move": [{ token: tokenOf((await ended.show()).guestUrl) }, { pickupLocation: "Gate 3" }],
    [`${own}/end-series`]: [{ bookingId: dayId }, {}],
    "/trip/:token/end-series": [{ token: tokenOf(guestUrl) }, {}],
    [`${desk}/move`]: [{}, { pickupLocation: "Gate 3" }],
    [`${desk}/contact`]: [{}, { contactName: "Sample" }],
    [`${desk}/cancel`]: [{}, { reason: "Sample" }],
    [`${desk}/replace`]: [{}, { chosenDriver: "1" }],
    [`${desk}/close`]: [{ bookingId: coming.id }, { intent: "no_show" }],
    [`${desk}/reopen`]: [{ bookingId: over.id }, {}],
    [`${bill}/billing`]: [{}, billing],
    [`${bill}/price`]: [{}, { agreed: "900" }],
    [`${bill}/payer`]: [{}, { companyId: String(company.id) }],
    [`${bill}/trip`]: [{ bookingId: over.id }, { tolls: "10" }],
    [`${bill}/drivers/:driverId`]: [{ bookingId: over.id, driverId: 2 }, { tolls: "10" }],
    "/admin/finance/drivers/:driverId/settle": [{ driverId: 4 }, {}],
    "/admin/finance/payouts/new": [{}, {}],
    "/admin/finance/month-end/ledgers": [{}, { cashLedger: "Sample" }],
    "/admin/series/:seriesId/change": [{ seriesId }, { startTime: "08:00" }],
    "/admin/series/:seriesId/end": [{ seriesId }, {}],
    [`${COMPANY}/details/edit`]: [{ companyId: company.id }, { creditDays: "15" }],
    [`${COMPANY}/details/tariffs/:tripType/edit`]: [
      { companyId: company.id, tripType: "outstation" },
      { daily: "1200" },
    ],
    "/admin/drivers/:driverId/edit": [{ driverId: 1 }, { age: "50" }],
    "/admin/customers/:customerId/edit": [{ customerId: caller.id }, { notes: "Sample" }],
    "/admin/staff/:memberId/role": [{ memberId: ended.desk.account.id }, { staffRole: "editor" }],
    "/admin/settings": [{}, { brand: "Sample" }],
    "/admin/settings/brand": [{}, { primaryColour: "navy" }],
    "/admin/tariffs/:tariffId/edit": [{ tariffId: tariff.id }, { daily: "1200" }],
    "/admin/blog/:postId/edit": [{ postId: post.documentId }, { title: "Sample" }],
    "/admin/meta-tags/:tagId/edit": [{ tagId: tag.documentId }, { title: "Sample" }],
    "/job/:token": [{}, { intent: "costs", tolls: "10" }],
  };
  const actions = siteRoutes(product).filter(({ method }) => method === "POST");
  expect([...Object.keys(edits), ...Object.values(EDITS_NOTHING).flat()].sort()).toEqual(
    actions.map(({ path }) => path).sort(),
  );

  await logIn(page, ended.customer.account);
  // The series then joins their account.
  await page.request.get(String(await mailedLink(product, "verify", email)));
  for (const [route, [given, change]] of Object.entries(edits)) {
    const params = { bookingId: ended.id, ...given };
    if (route.startsWith("/admin")) await logIn(page);
    if (route.startsWith("/job")) {
      ended.at("14:00");
      await ended.record("14:00");
      params.token = tokenOf((await ended.show()).jobUrl);
    }
    const url = route.replace(/:(\w+)/g, (_, name) => params[name]);
    const form = await page.evaluate(
      (html) => {
        const served = new DOMParser().parseFromString(html, "text/html");
        const { form } = (served.querySelector("dialog") ?? served).querySelector("[name=openedVersion]") ?? {};
        return form && Object.fromEntries([...new FormData(form)].filter(([, value]) => typeof value === "string"));
      },
      await (await page.request.get(url)).text(),
    );
    expect(form?.openedVersion, route).toBeTruthy();

    const reply = await page.request.post(url, {
      form: { ...form, ...change, openedVersion: "another" },
      maxRedirects: 0,
    });
    expect(reply.status(), route).toBe(409);
    expect(await reply.text(), route).toMatch(/since you opened it|the office has changed|balance has changed/);
  }
});

withAndWithoutJavaScript(({ open, javaScriptEnabled }) => {
  test("a stale Edit Trip keeps the driver's amounts and the new start", async ({ page, browser, product }) => {
    const { id, date, at, record, show, bill } = await newTrip(product, { duration: 6 });
    at("16:00");
    await record("16:00");
    await logIn(page);
    await open(page, `${bill}/trip`);
    const phone = await browser.newPage({ viewport: PHONE, javaScriptEnabled: false });
    await phone.goto((await show()).jobUrl);
    await phone.getByLabel("Tolls").fill("200");
    await phone.getByLabel("Cash").fill("1800");
    await tap(phone, "Save");

    await fill(page, { Started: `${date}T10:05` });
    await press(page, "Save Trip");
    await expect(page.getByText("Someone else changed this to “200”.")).toBeVisible();
    await expect(page.getByLabel("Cash Taken")).toHaveValue("1800");
    if (javaScriptEnabled) await expectAccessible(page);
    await fill(page, { "Parking (₹)": "40" });
    await press(page, "Save Trip");
    await expect(toast(page)).toContainText("Trip Saved");
    expect(await show()).toMatchObject({
      tollsPaise: 200_00,
      cashPaise: 1800_00,
      tripStartedAt: `${date}T04:35:00.000Z`,
    });

    await phone.getByLabel("Tolls").fill("210");
    await tap(phone, "Save");
    await expect(phone.getByRole("alert")).toContainText("the office has changed these amounts");
    await expect(phone.getByLabel("Parking")).toHaveValue("40");
    await expect(phone.getByLabel("Tolls")).toHaveValue("210");

    await ok((await product.api.logIn(OWNER)).onBill(id, "close-bill"));
    await tap(phone, "Save");
    await expect(phone.getByRole("alert")).toContainText("Not saved: the office had closed this bill");
    await expect(phone.getByRole("definition").first()).toHaveText("210");
    await open(page, bill);
    await expect(page.getByText("not on the bill: tolls ₹210")).toBeVisible();
  });

  test("of two tabs on one driver or one move, the second keeps the first one's change", async ({ page, product }) => {
    const { id, date, desk, customer, show } = await newTrip(product);
    const driver = await ok(desk.get("admin/drivers/4"));
    await logIn(page);
    await open(page, "/admin/drivers/4/edit");
    const theirs = {
      hourlyRatePaise: driver.hourlyRatePaise + 10_00,
      available: !driver.available,
      weeklyDayOff: lastDay % 7,
    };
    await ok(desk.put("admin/drivers/4", { ...driver, ...theirs, age: driver.age + 1 }));
    await fill(page, { Age: String(driver.age + 2) });
    await press(page, "Save Driver");
    await expect(page.getByText(`changed this to “${driver.age + 1}”. Saving replaces that with yours.`)).toBeVisible();
    if (javaScriptEnabled) await expectAccessible(page);
    await press(page, "Save Driver");
    await expect(toast(page)).toContainText("Driver Updated");
    expect(await ok(desk.get("admin/drivers/4"))).toMatchObject({ ...theirs, age: driver.age + 2 });

    await open(page, `/admin/bookings/${id}/move`);
    await ok(customer.move(id, date, "15:00"));
    await fill(page, { "Pickup Location": "Gate 3" });
    await press(page, "Move Booking");
    await expect(page.getByText("Someone else changed this to “15:00”.")).toBeVisible();
    await press(page, "Move Booking");
    await expect(toast(page)).toContainText("3:00 PM");
    expect((await show()).pickupLocation).toBe("Gate 3");
  });

  test("money goes back only at the amount that staff were shown", async ({ page, product }) => {
    const cancelled = await newTrip(product, { paid: true });
    await logIn(page);
    await open(page, `/admin/bookings/${cancelled.id}/cancel`);
    await fill(page, { Reason: "Plans changed" });
    await page.getByLabel("refund ₹1,200 by the policy").check();
    cancelled.at("10:01", 1);
    await press(page, "Cancel Booking");
    await expect(page.getByLabel("refund ₹600 by the policy")).toBeChecked();
    expect((await cancelled.show()).status).toBe("confirmed");
    await press(page, "Cancel Booking");
    await expect(toast(page)).toContainText("Booking Cancelled");

    const { id, at, desk, record, show, bill } = await newTrip(product, { paid: true });
    at("14:00");
    await record("14:00", { tollsPaise: 90_00 });
    await ok(desk.onBill(id, "close-bill"));
    await open(page, `${bill}/trip`);
    await page.getByLabel("Cash Taken").fill("900");
    await press(page, "Save Trip");
    await expect(page.getByRole("dialog").getByText("This refunds ₹810").first()).toBeVisible();
    if (javaScriptEnabled) await expectAccessible(page);
    await page.getByLabel("Cash Taken").fill("90");
    await press(page, "Save Trip");
    await expect(toast(page)).toContainText("Trip Saved");
    expect((await show()).bill).toMatchObject({ duePaise: 0, refundingPaise: 0, paidPaise: 1290_00 });
  });
});

test("staff are asked for what a bill needs, and undo their slips after a question", async ({ page, product }) => {
  const { id, date, at, desk, record, bill } = await newTrip(product, {
    bookingType: "daily",
    duration: 1,
    billingGstin: "27PNEA00000B1D9",
  });
  await ok(desk.put("admin/firm", { ...(await ok(desk.get("firm"))), gstin: "29AAAAA0000A1ZY" }));
  at("23:30");
  await logIn(page);
  await openHydrated(page, `/admin/bookings/${id}/close`);
  await press(page, "Mark No-Show");
  await expect(toast(page)).toContainText("No-Show");
  await openHydrated(page, `/admin/bookings/${id}`);
  await follow(page, "Reopen Booking");
  await expectAccessible(page);
  await press(page, "Reopen Booking");
  await expect(toast(page)).toContainText("Booking Reopened");

  await record();
  await openHydrated(page, `/admin/bookings/${id}/close`);
  await press(page, "Mark Completed");
  await expect(page.getByLabel("Ended")).toHaveAccessibleDescription(/Enter the time at which it ended/);
  await expectAccessible(page);
  await fill(page, { Ended: `${date}T23:00` });
  await press(page, "Mark Completed");
  await expect(page.getByText("Ask the driver for the hours on duty")).toBeVisible();
  await expectAccessible(page);

  await follow(page, "Close Bill");
  await follow(page.getByRole("dialog"), "Add the Address");
  await fill(page, { "Billing Address": "2 Sample Lane, Pune" });
  await press(page, "Save");
  await expect(toast(page)).toContainText("Billing Details Saved");
  await follow(page, "Close Bill");
  await expect(page.getByRole("dialog")).toContainText("Nobody has given the hours on duty");
  await expectAccessible(page);
  await press(page, "Close Bill");

  await follow(page, "Discount or Refund More");
  await fill(page, { "Amount (₹)": "1000", Reason: "Late" });
  await press(page, "Reduce Bill");
  await follow(page, "Undo");
  await expect(page.getByRole("dialog")).toContainText("the customer will owe ₹2,000");
  await expectAccessible(page);
  await press(page, "Undo Entry");
  await expect(page.getByRole("link", { name: "Debit Note" })).toBeVisible();
  await expect(page).toHaveURL(bill);

  await openHydrated(page, "/admin/finance/drivers/1/settle");
  await ok(
    desk.post("admin/drivers/1/settlements", {
      balancePaise: (await ok(desk.get("admin/drivers/1/statement"))).balancePaise,
    }),
  );
  await press(page, "Mark as Settled");
  await expect(toast(page)).toContainText("was already marked as settled");
});

test("a customer is told truly what a move did, and pays for a dearer one first", async ({ page, product }) => {
  const { id, desk, customer, at } = await newTrip(product, { paid: true, duration: 1 });
  const firm = await ok(desk.get("firm"));
  await ok(desk.put("admin/firm", { ...firm, prepaymentRequired: true }));
  await logIn(page, customer.account);
  await page.setViewportSize(PHONE);
  await openHydrated(page, `/bookings/${id}/move`);
  await press(page, "Move Booking");
  await expect(toast(page)).toContainText("Nothing Changed");

  await follow(page, "Move Booking");
  await page.getByLabel("Duration").selectOption("12 hours, ₹3,600");
  await expectAccessible(page);
  await press(page, "Move Booking");
  await expect(toast(page)).toContainText("Not Moved Yet");
  await expectAccessible(page);
  await expect(page.getByRole("button", { name: "Pay ₹3,300 Online" })).toBeInViewport();
  await press(page, "Pay ₹3,300 Online");
  await press(page, "Pay ₹3300");
  await expect(page.getByLabel("Bill", { exact: true })).toContainText("12 hours");

  at("08:00");
  await ok(customer.cancel(id));
  await page.goto(`/bookings/${id}/move`);
  await expect(toast(page)).toContainText("This booking is marked Cancelled.");
  await page.goto("/bookings");
  await expect(page.getByRole("article")).toContainText("Charged ₹1,800");
  await ok(desk.put("admin/firm", firm));
});

test("ticked bills close together, and one that someone changed meanwhile is left and named", async ({
  page,
  product,
}) => {
  const trips = [];
  for (const pickupLocation of ["First Gate", "Second Gate"]) {
    const trip = await newTrip(product, { pickupLocation });
    trip.at("15:00");
    await trip.record("14:00");
    trips.push(trip);
  }
  await logIn(page);
  await openHydrated(page, "/admin/bookings/open-bills");
  for (const name of [/First Gate/, /Second Gate/]) await page.getByRole("row", { name }).getByRole("checkbox").check();
  await expect(page.getByText("2 bills ticked: ₹2,400, with ₹2,400 still due")).toBeVisible();
  await trips[1].record("14:00", { tollsPaise: 50_00 });
  await press(page, "Close Ticked Bills");

  await expect(page.getByText("1 bill closed. 1 bill left open:")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: trips[1].id.slice(0, 8) })).toContainText(
    "changed to ₹1,250",
  );
  await expect(page.getByRole("row", { name: /Second Gate/ }).getByRole("checkbox")).not.toBeChecked();
  expect([(await trips[0].show()).bill.final, (await trips[1].show()).bill.final]).toEqual([true, false]);
  await expectAccessible(page);
});

test("a change whose answer is lost is not called a failure", async ({
  page,
  product,
  fragileSite,
  expectedStatuses,
}) => {
  expectedStatuses.push(503);
  const { id, customer, show } = await newTrip(product);
  await logIn(page, customer.account);
  fragileSite.service.set("mute");
  await openHydrated(page, `${fragileSite.url}/bookings/${id}/move`);
  await fill(page, { "Pickup Location": "Gate 3" });
  await press(page, "Move Booking");
  await expect(toast(page)).toContainText("may have gone through");
  await expect(toast(page)).not.toContainText("was not moved");
  expect((await show()).pickupLocation).toBe("Gate 3");

  await openHydrated(page, `${fragileSite.url}/bookings/${id}/cancel`);
  await press(page, "Yes, Cancel Booking");
  await expect(toast(page)).toContainText("Booking Cancelled");
});

test("staff see to a driver who is overdue, and their word for a UPI payment counts only once confirmed", async ({
  page,
  product,
}) => {
  const { id, at, record, show, bill } = await newTrip(product);
  await logIn(page);
  await openHydrated(page, "/admin/settings");
  await fill(page, { "UPI ID": "sample@bank" });
  await press(page, "Save Settings");
  await expect(toast(page)).toContainText("Settings Saved");
  at("10:05");
  await logIn(page);
  await page.goto("/admin/dashboard");
  const lines = page.getByLabel("Needs Attention").getByRole("listitem");
  await expect(lines.first()).toContainText("Driver not at the pickup");
  await expect(lines.filter({ hasText: id.slice(0, 8) })).toHaveCount(1);

  at("14:00");
  await record("14:00");
  const job = `jobs/${tokenOf((await show()).jobUrl)}`;
  const claim = (amountPaise) => ok(product.api.post(`${job}/upi`, { amountPaise }));
  await claim(1200_00);
  await openFromDashboard(page, "UPI payment to confirm");
  await press(page, "It Did Not Come");
  await expect(toast(page)).toContainText("Payment Not Received");

  await claim(1200_00);
  await openHydrated(page, bill);
  await expectAccessible(page);
  await record("14:00", { tollsPaise: 50_00 });
  await claim(1250_00);
  await fill(page, { "UTR Reference (optional)": "000000000001" });
  await press(page, "Confirm Payment");
  await expect(page.getByText("says that ₹1,250 was paid by UPI")).toBeVisible();
  expect((await show()).bill.paidPaise).toBe(0);
  await press(page, "Confirm Payment");
  await expect(page.getByRole("table")).toContainText("000000000001");
  expect((await show()).bill).toMatchObject({ duePaise: 0, upiClaimPaise: 0 });
});

test("staff start texts at someone's word, see to one that reached nobody, and take back a driver's no", async ({
  page,
  product,
}) => {
  const { date, desk } = await newTrip(product);
  const { id: driverId } = await ok(desk.post("admin/drivers", DRIVER));
  product.whatsApp.notOnWhatsApp("+916000000077");
  // MSG91 then refuses every SMS.
  product.msg91.templates.clear();
  await logIn(page);
  await openHydrated(page, `/admin/drivers/${driverId}/page`);
  await press(page, "They Agree: Start Texts");
  await expect(toast(page)).toContainText("Texts Started");
  await openHydrated(page, `/admin/bookings/new?driverId=${driverId}&date=${date}&startTime=10:00`);
  await fill(page, { "Mobile Number": "6000000077", "Caller's Name": "Sample Unreached", "Pickup Location": "Gate 2" });
  await page.getByLabel("Caller agrees to updates").check();
  await press(page, "Confirm Booking");
  await expect(page.getByText("Both sides get texts anyway.")).toBeVisible();
  const id = page.url().split("/").at(-2);
  const show = () => ok(desk.get(`admin/bookings/${id}`));
  const untilFailed = () =>
    expect.poll(async () => (await show()).texts.map(({ status }) => status)).toContain("failed");
  await untilFailed();

  await openFromDashboard(page, "Texts are not getting through (1)");
  await expect(page.getByRole("row", { name: "Reached nobody" })).toContainText(/undeliverable.*Invalid Template/);
  await expectAccessible(page);
  await press(page, "Send Again");
  await expect.poll(() => product.whatsApp.undeliverable.length).toBe(2);
  await untilFailed();

  await ok(product.api.post(`jobs/${tokenOf((await show()).jobUrl)}/decline`, {}));
  await openHydrated(page, `/admin/bookings/${id}`);
  await expectAccessible(page);
  await press(page, "Dismiss");
  await expect(page.getByRole("list", { name: "Texts" })).toContainText("Dismissed");
  await press(page, "Driver Will Come After All");
  await expect(page.getByRole("dialog")).toContainText("Driver has accepted");
  await follow(page.getByRole("dialog"), "Sample Unreached");
  await press(page, "Stop Texts");
  await expect(page.getByRole("region", { name: "Texts" })).toContainText("They get no texts");

  await openHydrated(page, `/admin/bookings/${id}/cancel`);
  await fill(page, { Reason: "Sample" });
  await press(page, "Cancel Booking");
  await expect(toast(page)).toContainText(
    "Sample Driver gets texts, so you need not call. The customer has no email, so call",
  );
});
