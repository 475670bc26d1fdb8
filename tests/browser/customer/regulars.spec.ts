import {
  DAY_MS,
  formatDay,
  MINUTE_MS,
  toClockField,
  toDateField,
  toMonthField,
} from "@drivesaathi/shared/domain/india-time";
import { OWNER } from "../../support/api-client.ts";
import { mailedLink } from "../../support/mail-files.ts";
import { ok } from "../../support/money-desk.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { expect, expectAccessible, fill, follow, openHydrated, PHONE, press, test, toast } from "../fixtures.ts";
import { openPdf, tap } from "../trip-steps.ts";

test.use({ viewport: PHONE });

const today = Date.now();
const inDays = (days) => today + days * DAY_MS;

/** Two drivers in a city that no other test books in. */
async function ownDrivers(product, city, phone) {
  const desk = await product.api.logIn(OWNER);
  const add = (name, index) => ok(desk.post("admin/drivers", { ...DRIVER, city, name, phone: `${phone}${index}` }));
  return { desk, drivers: [await add("Sample Amit", 1), await add("Sample Bela", 2)] };
}

test.afterAll(async ({ product }) => {
  const desk = await product.api.logIn(OWNER);
  for (const city of ["Satara", "Sangli"])
    for (const { id } of (await ok(desk.get("admin/drivers", { city }))).items)
      await ok(desk.put(`admin/drivers/${id}/retired`, { retired: true }));
});

/** A start soon enough for a driver who is early to have done the trip already. */
function soon() {
  const [date, startTime] = toClockField(Date.now() + 30 * MINUTE_MS).split("T");
  return { date, startTime, duration: 1 };
}

async function drive(desk, id) {
  const [started, ended] = [10, 5].map((minutes) => toClockField(Date.now() - minutes * MINUTE_MS));
  await ok(desk.onBill(id, "trip", { started, ended }));
}

test("a customer repeats a trip weekly, takes a substitute, and ends it; the driver accepts it once", async ({
  page,
  browser,
  product,
  customer,
}) => {
  const { desk, drivers } = await ownDrivers(product, "Satara", "600000071");
  const { id } = await ok(customer.book({ ...soon(), driverId: drivers[0].id }));
  await drive(desk, id);
  await ok(desk.giveLeave(drivers[0].id, toDateField(inDays(4))));

  await openHydrated(page, `/bookings/${id}`);
  await follow(page, "Repeat Weekly");
  await expect(page.getByRole("checkbox")).toHaveCount(7);
  for (const day of await page.getByRole("checkbox").all()) await day.check();
  await fill(page, { From: toDateField(inDays(2)), Until: toDateField(inDays(11)), "Start Time": "09:00" });
  await press(page, "Check the Days");
  await expect(page.getByText("9 trips with Sample Amit, at ₹500 each")).toBeVisible();
  await expect(page.getByLabel(`${formatDay(inDays(4))}: book Sample Bela instead`)).toBeChecked();
  await expectAccessible(page);
  await press(page, "Book These Days");
  await expect(toast(page)).toContainText("10 trips are booked.");
  await expect(page.getByRole("region", { name: "Your Regular Booking" })).toContainText("Sample Bela");

  const phone = await browser.newPage({ viewport: PHONE, javaScriptEnabled: false });
  await phone.goto((await ok(desk.get(`admin/drivers/${drivers[0].id}`))).homeUrl);
  await expect(phone.getByText("New job")).toHaveCount(1);
  await phone.getByText("New job").click();
  await tap(phone, "Accept");
  await phone.goto(`${product.siteUrl}/driver`);
  await expect(phone.getByRole("heading", { name: "Regular duty" })).toBeVisible();
  await expect(phone.getByText("New job")).toHaveCount(0);

  // The driver's yes would have this page load again by itself, at any moment in the next five seconds.
  await openHydrated(page, page.url());
  await follow(page, "End the Regular Booking");
  await page.getByLabel("First day to cancel").selectOption(`${formatDay(inDays(5))} (cancels 7 trips)`);
  await press(page, "Yes, Cancel These Trips");
  await expect(toast(page)).toContainText("Trips Cancelled");
  await follow(page, "All Bookings");
  await expect(page.getByRole("article")).toHaveCount(2);
  await expect(page.getByRole("article").first()).toContainText("3 trips are left.");
});

test("a booker books for a passenger on credit, nobody is told to pay, and the invoice is theirs to open", async ({
  page,
  product,
  customer,
}) => {
  const { desk } = await ownDrivers(product, "Sangli", "600000072");
  const { email } = customer.account;
  const company = await ok(
    desk.post("admin/companies", { name: "Sample Looms", discountPercent: 10, creditLimitPaise: 50_000_00 }),
  );
  await ok(desk.post(`admin/companies/${company.id}/bookers`, { name: "Sample Booker", email }));
  await page.goto(String(await mailedLink(product, "verify", email)));

  await openHydrated(page, "/bookings");
  await follow(page, "Trips for Sample Looms");
  await follow(page, "Book a Driver");
  await page.getByLabel("City").selectOption("Sangli");
  await fill(page, {
    Passenger: "Sample Guest",
    "Reference or Cost Centre (Optional)": "CC-7",
    "Pickup Location": "Gate 2",
  });
  await expect(page.getByLabel("Price")).toContainText(/Agreed discount of 10%.*₹900.*nobody pays the driver/);
  await press(page, "Confirm Booking");
  await expect(page.getByRole("row").last()).toContainText(/Sample Guest.*CC-7/);
  await expectAccessible(page);
  await page.getByRole("row").last().getByRole("link").click();
  await expect(page.getByLabel("Bill", { exact: true })).toContainText(
    "Do not pay the driver. This trip goes on the monthly invoice of Sample Looms.",
  );

  const [{ id, startsAt }] = (await ok(customer.get("company/trips"))).items;
  await drive(desk, id);
  await page.goto((await ok(desk.get(`admin/bookings/${id}`))).jobUrl);
  await expect(page.getByText("Collect nothing")).toBeVisible();
  await expect(page.getByLabel("Cash")).toHaveCount(0);
  await ok(desk.onBill(id, "close-bill", {}));
  await ok(desk.post(`admin/companies/${company.id}/invoices`, { month: toMonthField(startsAt) }));
  await page.goto("/company/invoices");
  expect(await openPdf(page, "INV/")).toMatch(/Sample Looms.*₹900.00.*Sample Guest/s);
  await follow(page, "Statement");
  await expect(page.getByRole("row").last()).toContainText("₹900");
});
