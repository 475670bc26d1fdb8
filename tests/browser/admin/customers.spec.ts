import { readFileSync } from "node:fs";
import { ok } from "../../support/money-desk.ts";
import { expect, expectAccessible, fill, follow, openHydrated, press, staffTest as test, toast } from "../fixtures.ts";

test("a caller is added, found by number, given a barred driver, blocked, downloaded and erased", async ({
  page,
  staff,
  date,
}) => {
  await openHydrated(page, "/admin/customers/new");
  await fill(page, { "Mobile Number": "60000 00041", Name: "Sample Regular", Car: "White Swift" });
  await press(page, "Add Customer");
  await expect(toast(page)).toContainText("Customer Added");
  const booking = await ok(staff.bookForCaller({ date, phone: "6000000041", contactName: "Sample Regular" }));

  await openHydrated(page, `/admin/bookings/${booking.id}`);
  await follow(page.getByRole("dialog"), "Sample Regular");
  await expect(page.getByRole("region", { name: "Details" })).toContainText(/White Swift.*Gate 2, Saket/s);
  await follow(page, "Set or Bar a Driver");
  await press(page.getByRole("dialog").getByRole("row", { name: booking.driverName }), "Bar");
  await expect(toast(page)).toContainText("still has 1 of this customer's bookings");
  await expectAccessible(page);

  await openHydrated(page, "/admin/customers?search=060000-00041");
  await press(page, "Block");
  await expect(toast(page)).toContainText("Number Blocked");
  // The second press of a double click.
  await page.getByRole("button", { name: "Unblock" }).dispatchEvent("click", { detail: 2 });
  await follow(page, "Sample Regular");
  await press(page, "Unblock Number");
  await expect(page.getByRole("link", { name: "New Booking" })).toHaveAttribute("href", /new\?customer=\d+$/);

  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Download Data")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).bookings).toMatchObject([{ id: booking.id }]);
  await follow(page, "Erase");
  await press(page, "Erase");
  await expect(toast(page)).toContainText("1 trip was cancelled");
  expect((await ok(staff.get("admin/customer-records", { search: "6000000041" }))).total).toBe(0);
});
