import { OWNER, PASSWORD, TRIP } from "../../support/api-client.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import {
  expect,
  expectAccessible,
  fill,
  fillTrip,
  follow,
  newCustomer,
  openHydrated,
  PHONE,
  press,
  test,
  toast,
} from "../fixtures.ts";

test("the total, the end and the cheaper day follow the form", async ({ page, date }) => {
  await openHydrated(page, "/book/1");
  const price = page.getByRole("status", { name: "Price" });
  const duration = page.getByLabel("Duration");
  await expect(price).not.toContainText("Ends");

  await fillTrip(page, date, "20:00");
  await duration.selectOption("8");
  await expect(price).toContainText(/₹2,400.*at 4:00 AM.*A day is cheaper.*save ₹400/);

  await page.getByLabel("Daily").check();
  await expect(duration).toHaveValue("1");
  await expect(duration).toHaveAccessibleName("Duration in day(s)");
  await expect(duration.getByRole("option")).toHaveCount(7);
  await expect(price).toContainText(/1 day × ₹2,000.*at 8:00 PM/);
  await expect(price).not.toContainText("cheaper");
});

test("missing and wrong fields are named, and what was typed stays", async ({
  page,
  customer: _,
  date,
  expectedStatuses,
}) => {
  expectedStatuses.push(400);
  await openHydrated(page, "/book/1");
  await fill(page, { "Pickup Location": "Gate 2" });
  await press(page, "Confirm Booking");
  await expect(toast(page)).toHaveText("Missing InformationPlease fill in all required fields.");
  await expect(page.getByLabel("Date")).toBeFocused();
  await expect(page.getByLabel("Pickup Location")).toHaveValue("Gate 2");
  await expectAccessible(page);

  await fillTrip(page, date, "10:00");
  await page.getByLabel("Mobile Number").fill("12345");
  await press(page, "Confirm Booking");
  await expect(page.getByLabel("Mobile Number")).toHaveAccessibleDescription(/10-digit mobile number/);
  await expect(page.getByLabel("Date")).toHaveValue(date);
});

test("a correction typed while the page still reloads its data is kept", async ({
  page,
  customer: _,
  date,
  expectedStatuses,
}) => {
  expectedStatuses.push(400);
  await openHydrated(page, "/book/1");
  let release = () => {};
  const slowNetwork = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/_data=/, async (route) => {
    if (route.request().method() === "GET") await slowNetwork;
    await route.continue();
  });

  await press(page, "Confirm Booking");
  await expect(toast(page)).toContainText("Missing Information");
  await fillTrip(page, date, "10:00");
  release();
  await press(page, "Confirm Booking");

  await expect(page).toHaveURL("/bookings");
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("whoever loses a race keeps the form and is offered the next free start", async ({
      page,
      product,
      customer: _,
      date,
      expectedStatuses,
    }) => {
      expectedStatuses.push(409);
      await page.goto("/book/1");
      await fillTrip(page, date, "11:00");
      await (await newCustomer(product)).book({ date, startTime: "10:00", duration: 3 });

      await press(page, "Confirm Booking");
      await expect(toast(page)).toHaveText("Booking FailedThis driver is already booked for part of that time.");
      await expect(page.getByText(/10:00 AM to 1:00 PM/)).toBeVisible();
      await page.getByRole("button", { name: /^Start .* 1:00 PM$/ }).click();
      await expect(page.getByLabel("Start Time")).toHaveValue("13:00");
      await press(page, "Confirm Booking");

      await expect(page.getByRole("article")).toContainText(/1:00 PM.*Gate 2, Saket/);
    });
  });
}

test("a driver's busy times show once a date is chosen", async ({ page, product, date }) => {
  await (await newCustomer(product)).book({ driverId: 2, date, startTime: "09:00", duration: 2 });
  await openHydrated(page, "/book/2");
  await fill(page, { Date: date, "Start Time": "10:00" });
  await expect(page.getByText("Priya Deshmukh is busy during the time you chose")).toBeVisible();
  await expect(page.getByText(/9:00 AM to 11:00 AM/)).toBeVisible();
});

test("the longest request in any script survives the trip through login", async ({ page, product, date }) => {
  const { account } = await newCustomer(product);
  const request = String.fromCodePoint(
    ...Array.from({ length: 2000 }, (_, index) => 0x4e00 + ((index * index * 7919) % 20_000)),
  );
  await openHydrated(page, "/book/3");
  await fillTrip(page, date, "10:00");
  await page.getByLabel("Daily").check();
  await page.getByLabel("Special Requests").fill(request);
  await press(page, "Confirm Booking");

  await fill(page, { Email: account.email, Password: PASSWORD });
  await press(page, "Login");

  await expect(toast(page)).toHaveText("Login Successful!Welcome back!");
  await expect(page.getByLabel("Special Requests")).toHaveValue(request);
  await expect(page.getByLabel("Daily")).toBeChecked();
});

test("the same form sent twice books once, and both requests reach the booking", async ({ page, customer, date }) => {
  await page.goto("/book/1");
  const form = { ...TRIP, date, requestKey: await page.locator("[name=requestKey]").inputValue() };
  const twice = async (path, options) =>
    (await Promise.all([1, 2].map(() => page.request.post(path, { ...options, maxRedirects: 0 })))).map(
      (response) => response.headers().location,
    );

  expect(await twice("/book/1", { form })).toEqual(["/bookings", "/bookings"]);
  const { items } = (await customer.get("bookings")).body;
  expect(items).toHaveLength(1);
  expect(await twice(`/bookings/${items[0].id}/cancel`)).toEqual(["/bookings", "/bookings"]);
});

test("cancelling asks first, and can be called off by button or keyboard", async ({ page, customer, date }) => {
  await customer.book({ date });
  await openHydrated(page, "/bookings");

  await follow(page, "Cancel Booking");
  await follow(page, "Keep Booking");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await follow(page, "Cancel Booking");
  await expect(page.locator("dialog:modal")).toBeVisible();
  await page.keyboard.press("Escape");

  await expect(page).toHaveURL("/bookings");
  await expect(page.getByRole("link", { name: "Cancel Booking" })).toBeFocused();
  expect((await customer.get("bookings")).body.items[0].status).toBe("confirmed");
});

test("the header's login keeps the form too, and logging out forgets it", async ({ page, product, date }) => {
  const { account } = await newCustomer(product);
  await openHydrated(page, `/book/4?date=${date}&startTime=08:00`);
  await fillTrip(page, date, "12:00");
  await follow(page, "Login / Sign Up");
  await expect(page.getByRole("heading", { name: "Welcome Back!" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Login / Sign Up" })).toHaveAttribute("href", /returnTo=%2Fbook%2F4/);
  await page.goBack();
  await expect(page.getByLabel("Start Time")).toHaveValue("12:00");

  await follow(page, "Login / Sign Up");
  await fill(page, { Email: account.email, Password: PASSWORD });
  await press(page, "Login");
  await expect(page.getByLabel("Pickup Location")).toHaveValue("Gate 2, Saket");

  await press(page, "Logout");
  await expect(page).toHaveURL("/");
  await page.goto("/book/4");
  await expect(page.getByLabel("Pickup Location")).toHaveValue("");
});

test("a dropped connection keeps the form, and one long word does not widen the page", async ({
  page,
  customer: _,
  date,
  expectedStatuses,
}) => {
  expectedStatuses.push("ERR_CONNECTION_RESET");
  await page.setViewportSize(PHONE);
  await openHydrated(page, "/book/1");
  await fillTrip(page, date, "10:00");
  await fill(page, { "Pickup Location": "w".repeat(300) });
  await page.route(/_data=/, (route) => route.abort("connectionreset"));
  await press(page, "Confirm Booking");
  await expect(toast(page)).toContainText("No Connection");

  await page.unrouteAll();
  await press(page, "Confirm Booking");
  await expect(page.getByRole("article")).toContainText("w".repeat(300));
  await expectAccessible(page);
});

test("a taken slot offers another free driver in the city, with the form kept", async ({
  page,
  product,
  customer: _,
  date,
  expectedStatuses,
}) => {
  expectedStatuses.push(409);
  const desk = await product.api.logIn(OWNER);
  const { id } = (await desk.post("admin/drivers", DRIVER)).body;
  await desk.bookForCaller({ date });
  await openHydrated(page, "/book/1");
  await fillTrip(page, date, "10:00");
  await press(page, "Confirm Booking");

  await press(page, "Switch to Sample Driver, ₹500");
  await expect(page).toHaveURL(`/book/${id}`);
  await press(page, "Confirm Booking");

  await expect(page.getByRole("article")).toContainText(/Sample Driver.*Gate 2, Saket.*₹500/);
  await desk.put(`admin/drivers/${id}/retired`, { retired: true });
});
