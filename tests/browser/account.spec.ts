import { OWNER, PASSWORD } from "../support/api-client.ts";
import { mailedLink } from "../support/mail-files.ts";
import { DRIVER } from "../support/sample-driver.ts";
import {
  expect,
  expectAccessible,
  fill,
  follow,
  newCustomer,
  openHydrated,
  PHONE,
  press,
  test,
  toast,
} from "./fixtures.ts";

test.use({ viewport: PHONE });

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("a customer moves a booking, adds it to a calendar and books it again", async ({
      page,
      product,
      customer,
      date,
      expectedStatuses,
    }) => {
      expectedStatuses.push(409);
      await customer.book({ date });
      await (await newCustomer(product)).book({ date, startTime: "16:00" });
      await page.goto("/bookings");
      await follow(page, "View Details");
      await expect(page.getByText("Shown here from 3 hours before the start")).toBeVisible();

      await follow(page, "Move Booking");
      await fill(page, { "Start Time": "14:00" });
      await press(page, "Move Booking");
      await expect(toast(page)).toContainText("Your booking was not moved. This driver is already booked");
      if (javaScriptEnabled) await expectAccessible(page);
      await fill(page, { "Start Time": "11:00" });
      await press(page, "Move Booking");
      await expect(toast(page)).toContainText("11:00 AM to 2:00 PM");

      const download = page.waitForEvent("download");
      await follow(page, "Add to Calendar");
      expect((await download).suggestedFilename()).toMatch(/^booking-\w{8}\.ics$/);
      await follow(page, "Book Again");
      await expect(page.getByLabel("Pickup Location")).toHaveValue("Gate 2, Saket");
      await expect(page.getByLabel("Date")).toHaveValue("");
    });

    test("a customer verifies their email, changes their details and password, and closes their account", async ({
      page,
      product,
      customer,
      date,
    }) => {
      const { email } = customer.account;
      await (await product.api.logIn(OWNER)).bookForCaller({ date, contactEmail: email });
      await page.goto((await mailedLink(product, "verify", email)).href);
      await expect(toast(page)).toContainText("Email Verified");
      await fill(page, { "Mobile Number": "60000 00009" });
      await press(page, "Save Details");
      await expect(toast(page)).toContainText("Details Saved");
      if (javaScriptEnabled) await expectAccessible(page);
      expect(await (await page.request.get("/account/data.json")).json()).toMatchObject({
        account: { phone: "+916000000009" },
        bookings: [{ contactName: "Sample Caller" }],
      });

      await follow(page, "Change Password");
      await fill(page, {
        "Current Password": PASSWORD,
        "New Password": "another password",
        "Confirm Password": "another password",
      });
      await press(page, "Change Password");
      await expect(toast(page)).toContainText("Password Changed");
      await follow(page, "Close My Account");
      await fill(page, { "Current Password": "another password" });
      await press(page, "Close My Account");

      await expect(toast(page)).toContainText("Account Closed");
      expect((await product.api.post("sessions", { email, password: "another password" })).status).toBe(401);
    });
  });
}

test("a forgotten password is replaced through the mailed link", async ({ page, product }) => {
  const { email } = (await newCustomer(product)).account;
  await page.goto("/login");
  await follow(page, "Forgot your password?");
  await fill(page, { Email: email });
  await press(page, "Send Link");

  await page.goto((await mailedLink(product, "reset", email)).href);
  await fill(page, { "New Password": "remembered now", "Confirm Password": "remembered now" });
  await expectAccessible(page);
  await press(page, "Save Password");

  await expect(page).toHaveURL("/bookings");
});

test("a rate raised while the form is open is shown, and has to be accepted", async ({
  page,
  product,
  customer: _,
  date,
  expectedStatuses,
}) => {
  expectedStatuses.push(409);
  const desk = await product.api.logIn(OWNER);
  const details = { ...DRIVER, name: "Changing Rates", city: "Surat", hourlyRatePaise: 300_00 };
  const { id } = (await desk.post("admin/drivers", details)).body;
  await openHydrated(page, `/book/${id}?date=${date}&startTime=10:00&duration=2`);
  await fill(page, { "Pickup Location": "Here", "Dropoff Location": "There" });
  await desk.put(`admin/drivers/${id}`, { ...details, hourlyRatePaise: 350_00 });

  await press(page, "Confirm Booking");
  await expect(toast(page)).toContainText("the total is now ₹700");
  await expect(page.getByRole("status", { name: "Price" })).toContainText("₹700");
  await press(page, "Confirm Booking");

  await expect(page.getByRole("article")).toContainText("₹700");
  await desk.put(`admin/drivers/${id}/retired`, { retired: true });
});
