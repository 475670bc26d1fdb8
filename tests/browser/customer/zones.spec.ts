import { expect, fillTrip, openHydrated, press, test } from "../fixtures.ts";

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
