import { randomUUID } from "node:crypto";
import { OWNER, PASSWORD } from "../../support/api-client.ts";
import {
  chooseFromMenu,
  DESKTOP,
  expect,
  expectAccessible,
  fill,
  fillTrip,
  follow,
  PHONE,
  press,
  test,
  toast,
} from "../fixtures.ts";

for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const javaScriptEnabled of [true, false]) {
    test.describe(`${size}, ${javaScriptEnabled ? "with" : "without"} JavaScript`, () => {
      // Without JavaScript, Playwright cannot wait for an animation to settle.
      test.use({ viewport, javaScriptEnabled, reducedMotion: javaScriptEnabled ? "no-preference" : "reduce" });

      test("a traveller books and cancels, and staff see it", async ({ page, date }) => {
        // axe is itself a script.
        const audit = () => javaScriptEnabled && expectAccessible(page);
        const email = `${randomUUID().slice(0, 8)}@example.com`;

        await page.goto("/");
        await expect(page.getByText("From ₹300 per hour")).toBeVisible();
        await audit();
        await chooseFromMenu(page, "Find Drivers");
        await expect(page.getByRole("article")).toHaveCount(6);
        await audit();
        const filters = page.locator("main summary");
        if (await filters.isVisible()) await filters.click();
        await page.getByLabel("City").selectOption("Delhi");
        await press(page, "Apply Filters");
        await expect(page.getByRole("article")).toHaveCount(1);
        await follow(page, "Book Now");

        await fillTrip(page, date, "15:30");
        await page.getByLabel("Duration").selectOption("3");
        await page.getByLabel("Special Requests").fill("बच्चे की सीट\nTwo bags");
        if (!javaScriptEnabled) await press(page, "Update Total");
        await expect(page.getByRole("status", { name: "Price" })).toContainText(/₹900.*6:30 PM/);
        await audit();
        await press(page, "Confirm Booking");

        await expect(toast(page)).toHaveText("Login RequiredPlease login to complete your booking.");
        await audit();
        await expect(page.getByRole("heading", { name: "Welcome Back!" })).toBeInViewport();
        await follow(page, "Register");
        await fill(page, {
          "Full Name": "Sample Traveller",
          Email: email,
          Password: PASSWORD,
          "Confirm Password": PASSWORD,
        });
        await expect(page.getByText("you are 18 or older")).toBeVisible();
        await audit();
        await press(page, "Register");

        await expect(page).toHaveURL("/book/1");
        await expect(page.getByText("Not booked yet")).toBeInViewport();
        await expect(toast(page)).toContainText("Registration Successful!");
        await expect(page.getByLabel("Special Requests")).toHaveValue("बच्चे की सीट\nTwo bags");
        await press(page, "Confirm Booking");

        await expect(toast(page)).toHaveText("Booking Confirmed!Your booking with Rajesh Kumar has been confirmed.");
        const card = page.getByRole("article");
        await expect(card).toContainText(/Rajesh Kumar.*Confirmed.*3:30 PM.*3 hours.*Gate 2, Saket.*₹900/s);
        await audit();
        await follow(card, "Cancel Booking");
        await expect(page.getByRole("dialog")).toContainText("Cancel this booking?");
        await audit();
        await press(page, "Yes, Cancel Booking");
        await expect(toast(page)).toHaveText("Booking CancelledYour booking has been successfully cancelled.");
        await expect(card.getByText("Booking Cancelled")).toBeVisible();
        await expect(card.getByRole("link", { name: "Cancel Booking" })).toHaveCount(0);
        await audit();

        await page.goto("/");
        await chooseFromMenu(page, "Logout");
        await page.goto("/admin");
        await fill(page, { Email: OWNER.email, Password: OWNER.password });
        await audit();
        await press(page, "Login");
        await expect(page).toHaveURL("/admin/dashboard");
        await expect(toast(page)).toHaveText("Admin Login Successful!Welcome to the Admin Panel.");
        await audit();
        await follow(page, "View All Bookings");
        const row = page.getByRole("row").filter({ hasText: email });
        await expect(row).toContainText(/Rajesh Kumar.*15:30.*Hourly.*₹0.*Cancelled/);
        await audit();
        await row.getByRole("link", { name: "Details" }).click();
        await expect(page.getByRole("dialog")).toContainText(
          /Two bags.*Booked by Sample Traveller.*Cancelled by Sample Traveller/s,
        );
        await audit();
        await follow(page.getByRole("dialog"), "Close");
        await expect(page.getByRole("dialog")).toHaveCount(0);
        await chooseFromMenu(page, "Logout");
        await expect(page).toHaveURL("/admin/login");
      });
    });
  }
}
