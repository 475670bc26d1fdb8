import { PASSWORD } from "../../support/api-client.ts";
import { expect, fill, fillTrip, newCustomer, openHydrated, press, test } from "../fixtures.ts";

const NOW = "2027-03-31T19:00Z";

test.use({
  timezoneId: "America/Los_Angeles",
  clockStartsAt: NOW,
});

test("a browser in Los Angeles and a server in UTC both keep India's time", async ({
  page,
  customer: _,
  expectedStatuses,
}) => {
  expectedStatuses.push(400);

  await openHydrated(page, "/book/1");
  await expect(page.getByLabel("Date")).toHaveAttribute("min", "2027-04-01");

  await fillTrip(page, "2027-03-31", "23:00");
  await press(page, "Confirm Booking");
  await expect(page.getByLabel("Date")).toHaveAccessibleDescription("Date cannot be earlier than today.");
  await fillTrip(page, "2027-04-01", "05:00");
  await press(page, "Confirm Booking");
  await expect(page).toHaveURL("/bookings");

  expect(await (await page.request.get("/bookings")).text()).toMatch(/>April 1, 2027<.*>5:00 AM</);
  await openHydrated(page, "/bookings");
  await expect(page.getByRole("article")).toContainText(/April 1, 2027.*5:00 AM/);
});

test("tomorrow stays the day that was shown when the login runs past midnight", async ({ page, product }) => {
  const customer = await newCustomer(product);
  product.clock.set("2027-04-02T23:55+05:30");
  await openHydrated(page, "/book?city=Mumbai&when=tomorrow&startTime=09:00");
  await fill(page, { "Pickup Location": "Dadar" });
  await press(page, "Confirm Booking");
  await fill(page, { Email: customer.account.email, Password: PASSWORD });

  product.clock.set("2027-04-03T00:20+05:30");
  await press(page, "Login");
  await expect(page.getByLabel("Date")).toHaveValue("2027-04-03");
  await press(page, "Confirm Booking");
  await expect(page).toHaveURL("/bookings");
  expect((await customer.get("bookings")).body.items).toMatchObject([{ startsAt: "2027-04-03T03:30:00.000Z" }]);
});
