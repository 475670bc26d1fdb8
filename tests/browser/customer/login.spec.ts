import { OWNER, PASSWORD } from "../../support/api-client.ts";
import { expect, expectAccessible, fill, newCustomer, press, test, toast } from "../fixtures.ts";

test("each way a login fails has its message, and the email stays", async ({ page, product, expectedStatuses }) => {
  expectedStatuses.push(400, 401);
  const { email } = (await newCustomer(product)).account;
  await page.goto("/bookings");
  await expect(page).toHaveURL("/login?returnTo=%2Fbookings");

  await press(page, "Login");
  await expect(toast(page)).toHaveText("Login FailedPlease enter email and password.");
  await fill(page, { Email: email, Password: "not my password" });
  await press(page, "Login");
  await expect(toast(page)).toHaveText("Login FailedInvalid email or password.");
  expect(await page.content()).not.toContain("not my password");
  await expectAccessible(page);

  await fill(page, { Password: PASSWORD });
  await press(page, "Login");
  await expect(page.getByRole("heading", { name: "No Bookings Yet" })).toBeVisible();
  expect(await page.evaluate(() => document.cookie)).toBe("");
});

test("each way a registration fails has its message", async ({ page, expectedStatuses }) => {
  expectedStatuses.push(400, 409);
  await page.goto("/login?tab=register");
  for (const [fields, message] of [
    [{}, "Please fill all required fields."],
    [
      { "Full Name": "Sample", Email: OWNER.email, Password: PASSWORD, "Confirm Password": "other" },
      "Passwords do not match.",
    ],
    [{ Password: "short", "Confirm Password": "short" }, "Use at least 8 characters."],
    [
      { Password: PASSWORD, "Confirm Password": PASSWORD },
      "An account with this email already exists. Please login instead.",
    ],
  ]) {
    await fill(page, fields);
    await press(page, "Register");
    await expect(toast(page)).toHaveText(`Registration Failed${message}`);
  }
});

test("a customer's password does not open the staff door", async ({ page, product, expectedStatuses }) => {
  expectedStatuses.push(401);
  await page.goto("/admin/login");
  await fill(page, { Email: (await newCustomer(product)).account.email, Password: PASSWORD });
  await press(page, "Login");
  await expect(toast(page)).toHaveText("Admin Login FailedInvalid email or password.");
});

test("staff skip the admin login, and the header offers the panel and its logout", async ({ page, staff: _ }) => {
  await page.goto("/admin/login");
  await expect(page).toHaveURL("/admin/dashboard");

  await page.goto("/drivers");
  await expect(page.getByRole("link", { name: "Admin Panel" })).toBeVisible();
  await press(page, "Admin Logout");
  await expect(page).toHaveURL("/");
  await expect(page.getByRole("link", { name: "Login / Sign Up" })).toBeVisible();
});
