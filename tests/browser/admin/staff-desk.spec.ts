import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { codePath } from "../../../cli/src/paths.ts";
import { OWNER, PASSWORD } from "../../support/api-client.ts";
import { mailedLink } from "../../support/mail-files.ts";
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
  staffTest as test,
  toast,
} from "../fixtures.ts";

/** The product refuses a start in the past, so the test makes the time pass for this one booking. */
function makePast(product, bookingId) {
  const db = new Sqlite(join(product.env.DATA_DIR, "bookings.sqlite"));
  db.prepare("update bookings set starts_at = ?, ends_at = ? where id = ?").run(
    Date.now() - 7_200_000,
    Date.now() - 3_600_000,
    bookingId,
  );
  db.close();
}

test("staff add a driver with a photo, who is booked, rated and retired", async ({
  page,
  product,
  date,
  expectedStatuses,
}) => {
  expectedStatuses.push(400);
  const logIn = (form) => page.request.post("/login", { form });
  await openHydrated(page, "/admin/drivers/new");
  await fill(page.getByRole("dialog"), {
    Name: "Sample Newcomer",
    City: "Nashik",
    Age: "17",
    "Years of Experience": "4",
    "Hourly Rate (₹)": "lots",
    "Daily Rate (₹)": "₹2,200",
  });
  await fill(page, {
    "Mobile Number": "6000000055",
    "Licence Number": "XX55 555",
    "Police Verification Date": "2025-01-01",
  });
  await page.getByLabel("SUV").check();
  await page.getByLabel("Automatic").check();
  await page.getByLabel("Photo").setInputFiles(codePath("site/public/images/logo.png"));
  await press(page, "Save Driver");
  await expect(page.locator("[aria-invalid]")).toHaveCount(2);
  await expectAccessible(page);
  page.once("dialog", (question) => question.dismiss());
  await page.keyboard.press("Escape");
  await fill(page, { Age: "30", "Hourly Rate (₹)": "330" });
  await press(page, "Save Driver");
  await expect(toast(page)).toContainText("Driver Added");

  const customer = await newCustomer(product);
  await logIn({ email: customer.account.email, password: PASSWORD });
  await openHydrated(page, "/drivers?city=Nashik&gearbox=Automatic");
  await expect(page.getByRole("article")).toContainText(
    /Verified.*New.*Sample Newcomer.*₹330.*₹2,200.*Manual, Automatic.*SUV/,
  );
  await expect
    .poll(() => page.getByAltText("Portrait of Sample Newcomer").evaluate((image) => image.naturalWidth))
    .toBe(800);
  expect(await page.content()).not.toMatch(/6000000055|XX55/);
  await follow(page, "Book Now");
  await fillTrip(page, date, "10:00");
  await press(page, "Confirm Booking");
  await expect(page).toHaveURL("/bookings");
  const [{ id, driverId }] = (await customer.get("bookings")).body.items;
  makePast(product, id);

  await logIn(OWNER);
  await openHydrated(page, "/admin/dashboard");
  await follow(page.getByRole("region", { name: "Needs Attention" }), id.slice(0, 8));
  await follow(page, "Close Trip");
  await press(page, "Mark Completed");
  await expect(toast(page)).toContainText("It is marked Completed.");

  await logIn({ email: customer.account.email, password: PASSWORD });
  await openHydrated(page, `/bookings/${id}`);
  await page.getByLabel("4, good").check();
  await page.getByLabel("Comment").fill("A smooth drive");
  await expectAccessible(page);
  await press(page, "Send Rating");
  await expect(page.getByText("4 out of 5")).toBeVisible();
  await page.goto(`/book/${driverId}`);
  await expect(page.getByRole("main")).toContainText(/4\.0 \(1\).*A smooth drive/s);

  await logIn(OWNER);
  await openHydrated(page, "/admin/reviews");
  await press(page, "Hide");
  await expect(toast(page)).toContainText("Review Hidden");
  await page.goto(`/book/${driverId}`);
  await expect(page.getByText("A smooth drive")).toHaveCount(0);
  await openHydrated(page, "/admin/drivers?city=Nashik");
  await follow(page, "Retire");
  await press(page, "Retire Driver");
  await expect(page.getByText("No drivers found.")).toBeVisible();
});

test("staff move a booking, cancel it with a reason, and block the account", async ({ page, product, date }) => {
  const customer = await newCustomer(product);
  const { id } = (await customer.book({ date })).body;
  await openHydrated(page, `/admin/bookings/${id}?search=${id}`);
  await follow(page, "Move");
  await fill(page.getByRole("dialog"), { "Start Time": "06:00" });
  await press(page, "Move Booking");
  await expect(page.getByRole("row").last()).toContainText("06:00");
  await page.getByRole("link", { name: /^Details/ }).click();
  await follow(page, "Cancel Booking");
  await fill(page, { Reason: "Road closed" });
  await press(page, "Cancel Booking");
  await expect(toast(page)).toContainText("Booking Cancelled");
  await page.getByRole("link", { name: /^Details/ }).click();
  await expect(page.getByRole("dialog")).toContainText(
    /Moved by Administrator: Was .*10:00 AM.*Cancelled by Administrator: Road closed/,
  );

  await openHydrated(page, `/admin/customers?search=${customer.account.email}`);
  await press(page, "Block");
  await expect(toast(page)).toContainText("Account Blocked");
  expect((await customer.get("me")).status).toBe(401);
});

test("a colleague is invited, joins and is removed, but the last one stays", async ({ page, browser, product }) => {
  await openHydrated(page, "/admin/staff/invite");
  await fill(page, { "Full Name": "Sample Colleague", Email: "joiner@example.com" });
  await press(page, "Send Invitation");
  const theirs = await browser.newPage();
  await theirs.goto((await mailedLink(product, "invite", "joiner@example.com")).href);
  await fill(theirs, { "New Password": PASSWORD, "Confirm Password": PASSWORD });
  await press(theirs, "Save Password");
  await expect(theirs).toHaveURL(/admin\/dashboard/);

  await openHydrated(page, "/admin/staff");
  await follow(page.getByRole("row").filter({ hasText: "joiner@" }), "Remove");
  await press(page, "Remove");
  await expect(toast(page)).toContainText("Colleague Removed");
  await theirs.reload();
  await expect(theirs).toHaveURL(/admin\/login/);
  await theirs.close();

  await expect(page.getByRole("row").last()).toContainText(/\(you\).*The last one cannot be removed/);
});

test("the staff's pages are accessible on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const path of [
    "schedule",
    "drivers",
    "drivers/import",
    "bookings/new",
    "customers",
    "reviews",
    "mail",
    "staff",
    "settings",
    "contact-queries",
    "meta-tags/new",
  ]) {
    await openHydrated(page, `/admin/${path}`);
    await expectAccessible(page);
  }
});
