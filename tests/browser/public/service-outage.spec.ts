import { expect, fillTrip, follow, openHydrated, press, test, toast } from "../fixtures.ts";

test.beforeEach(({ expectedStatuses }) => expectedStatuses.push(503));

test("a booking that cannot be sent keeps the form, and works on the next try", async ({
  page,
  fragileSite,
  customer: _,
  date,
}) => {
  await openHydrated(page, `${fragileSite.url}/book/1`);
  await fillTrip(page, date, "10:00");
  fragileSite.service.set("down");
  await press(page, "Confirm Booking");
  await expect(toast(page)).toHaveText("Booking FailedThere was an error processing your booking. Please try again.");

  fragileSite.service.set("up");
  await press(page, "Confirm Booking");
  await expect(page.getByRole("article")).toContainText("Gate 2, Saket");
});

test("My Bookings says what failed, and does not log the customer out", async ({
  page,
  fragileSite,
  customer,
  date,
}) => {
  await customer.book({ date });
  await openHydrated(page, `${fragileSite.url}/bookings`);
  await follow(page, "Cancel Booking");
  await expect(page.getByRole("dialog")).toBeVisible();
  fragileSite.service.set("down");
  await press(page, "Yes, Cancel Booking");
  await expect(toast(page)).toHaveText(
    "Error Cancelling BookingThere was a problem cancelling your booking. Please try again.",
  );

  await page.goto(`${fragileSite.url}/bookings`);
  await expect(toast(page)).toHaveText("Error Fetching BookingsCould not load your bookings. Please try again later.");
  fragileSite.service.set("up");
  await follow(page, "Try Again");
  await expect(page.getByRole("article")).toContainText("Confirmed");
});

test("the staff list offers to try again, and the home page still loads", async ({ page, fragileSite, staff: _ }) => {
  fragileSite.service.set("down");
  await page.goto(`${fragileSite.url}/admin/bookings`);
  await expect(page.getByText("Failed to load bookings. Please try again.")).toBeVisible();
  await expect(toast(page)).toContainText("Failed to load bookings.");

  expect((await page.goto(fragileSite.url)).status()).toBe(200);
});
