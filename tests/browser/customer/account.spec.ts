import { OWNER, PASSWORD } from "../../support/api-client.ts";
import { mailedLink } from "../../support/mail-files.ts";
import { DRIVER } from "../../support/sample-driver.ts";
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
} from "../fixtures.ts";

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

    test("a customer verifies their email, changes their details, email and password, and closes their account", async ({
      page,
      product,
      customer,
      date,
      expectedStatuses,
    }) => {
      expectedStatuses.push(409);
      const { email } = customer.account;
      await (await product.api.logIn(OWNER)).bookForCaller({ date, contactEmail: email });
      await page.goto((await mailedLink(product, "verify", email)).href);
      await expect(toast(page)).toContainText("Email Verified");
      await fill(page, { "Mobile Number": "60000 00009" });
      await customer.put("me", { fullName: "Renamed Elsewhere" });
      await press(page, "Save Details");
      await expect(page.getByText("Someone else changed this to “Renamed Elsewhere”")).toBeVisible();
      await press(page, "Save Details");
      await expect(toast(page)).toContainText("Details Saved");
      if (javaScriptEnabled) await expectAccessible(page);
      expect(await (await page.request.get("/account/data.json")).json()).toMatchObject({
        account: { fullName: "Renamed Elsewhere", phone: "+916000000009" },
        bookings: [{ contactName: "Sample Caller" }],
      });

      const newEmail = `new-${email}`;
      await follow(page, "Change Email");
      await fill(page, { "New Email": newEmail, "Current Password": PASSWORD });
      await press(page, "Send Link");
      await page.goto((await mailedLink(product, "change-email", newEmail)).href);
      await expect(toast(page)).toContainText(`Your account uses ${newEmail}`);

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
      expect((await product.api.post("sessions", { email: newEmail, password: "another password" })).status).toBe(401);
    });
  });
}

test("a forgotten password is replaced through the mailed link, which leads back and then no longer works", async ({
  page,
  product,
  date,
}) => {
  const { email } = (await newCustomer(product)).account;
  const returnTo = `/book/1?date=${date}&duration=3`;
  await page.goto(`/login?${new URLSearchParams({ returnTo })}`);
  await follow(page, "Forgot your password?");
  await fill(page, { Email: email });
  await press(page, "Send Link");
  await expect(toast(page)).toContainText("No Mail Was Sent");

  const link = await mailedLink(product, "reset", email);
  await page.goto(link.href);
  await fill(page, { "New Password": "remembered now", "Confirm Password": "remembered now" });
  await expectAccessible(page);
  await press(page, "Save Password");
  await expect(page).toHaveURL(returnTo);

  await page.goto(link.href);
  await expect(page.getByRole("heading", { name: "Link No Longer Works" })).toBeVisible();
  await expect(page.getByLabel("New Password")).toHaveCount(0);
});

test("a reset link cannot lead off our origin", async ({ request, product }) => {
  const { email } = (await newCustomer(product)).account;
  await product.api.post("password-resets", { email, returnTo: "//evil.example" });
  const form = { password: "remembered now", confirmPassword: "remembered now" };

  const saved = await request.post((await mailedLink(product, "reset", email)).href, { form, maxRedirects: 0 });

  expect(saved.headers().location).toBe("/bookings");
});

test("staff are told that an invitation was not mailed, and what a removal did", async ({
  page,
  product,
  staff,
  expectedStatuses,
}) => {
  expectedStatuses.push(404);
  const email = "invited@example.com";
  await openHydrated(page, "/admin/staff/invite");
  await fill(page, { "Full Name": "Sample Invitee", Email: email });
  await press(page, "Send Invitation");
  await expect(toast(page)).toContainText("Invitation Not Mailed");
  const token = (await mailedLink(product, "invite", email)).searchParams.get("token");
  await product.api.post("passwords", { token, password: PASSWORD });

  for (const message of ["has been accepted", "Their access has ended."]) {
    await follow(page.getByRole("row").filter({ hasText: email }), "Remove");
    await press(page, "Remove");
    await expect(toast(page).last()).toContainText(message);
    await openHydrated(page, "/admin/staff");
  }
  expect((await staff.get("admin/staff")).body.total).toBe(1);
});

test("a customer's Bookings link lists theirs alone", async ({ page, product, staff: _, date }) => {
  await (await product.api.register("ram")).book({ date });
  await (await product.api.register("sriram")).book({ date, driverId: 2 });
  await openHydrated(page, "/admin/customers?search=ram");

  await follow(page.getByRole("row").filter({ has: page.getByText("ram@example.com", { exact: true }) }), "Bookings");

  await expect(page).toHaveURL(/admin\/bookings/);
  await expect(page.locator("tbody tr")).toHaveCount(1);
  await expect(page.locator("tbody tr")).not.toContainText("sriram");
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
  await expect(toast(page)).toContainText("The total for this is ₹700");
  await expect(page.getByRole("status", { name: "Price" })).toContainText("₹700");
  await press(page, "Confirm Booking");

  await expect(page.getByRole("article")).toContainText("₹700");
  await desk.put(`admin/drivers/${id}/retired`, { retired: true });
});
