import { randomUUID } from "node:crypto";
import { OWNER, PASSWORD } from "../../support/api-client.ts";
import {
  expect,
  expectAccessible,
  fill,
  follow,
  openHydrated,
  press,
  test,
  toast,
  withAndWithoutJavaScript,
} from "../fixtures.ts";

async function logInInNewTab(page, email, password) {
  const [tab] = await Promise.all([page.context().waitForEvent("page"), follow(page, "Login in a New Tab")]);
  await fill(tab, { Email: email, Password: password });
  await press(tab, "Login");
  await expect(toast(tab)).toContainText("Successful");
  await tab.close();
}

withAndWithoutJavaScript(({ open, javaScriptEnabled }) => {
  test("a post outlives the login that it was written in", async ({ page, staff: _, expectedStatuses }) => {
    expectedStatuses.push(401);
    const slug = `kept-${randomUUID().slice(0, 8)}`;
    await open(page, "/admin/blog/new");
    await fill(page, { Title: "Sample kept post", Slug: slug });
    const content = javaScriptEnabled ? page.locator("[contenteditable=true]") : page.getByLabel("Content");
    await content.fill("An hour's work");
    await page.request.post("/admin/logout");

    await press(page, "Publish");
    await expect(page.getByRole("heading", { name: "Your Login Has Ended" })).toBeVisible();
    if (javaScriptEnabled) await expectAccessible(page);
    await press(page, "Send Again");
    if (javaScriptEnabled) await expect(page.getByText("You are not logged in yet.")).toBeVisible();
    expect((await page.request.get(`/blog/${slug}`, { maxRedirects: 0 })).status()).toBe(302);

    await logInInNewTab(page, OWNER.email, OWNER.password);
    await press(page, "Send Again");
    await expect(toast(page)).toContainText("Post Created");
    await page.goto(`/blog/${slug}`);
    await expect(page.getByText("An hour's work")).toBeVisible();

    await page.goto(`/admin/blog?search=Sample kept post`);
    await follow(page, "Delete");
    await press(page, "Delete");
    await expect(toast(page)).toContainText("Post Deleted");
  });

  test("so does a customer's form", async ({ page, customer, expectedStatuses }) => {
    expectedStatuses.push(401);
    await open(page, "/account");
    await fill(page, { "Full Name": "Sample Renamed" });
    await page.request.post("/logout");
    await press(page, "Save Details");
    if (javaScriptEnabled) {
      await press(page, "Back to the Form");
      await expect(toast(page)).toContainText("This was not saved.");
      await press(page, "Save Details");
    }

    await logInInNewTab(page, customer.account.email, PASSWORD);
    await press(page, "Send Again");
    await expect(toast(page)).toContainText("Details Saved");
    expect((await customer.get("me")).body.fullName).toBe("Sample Renamed");
  });

  test("but it is not saved to another account", async ({ page, customer: _, expectedStatuses }) => {
    expectedStatuses.push(401);
    await open(page, "/account");
    await fill(page, { "Full Name": "Sample Stranger" });
    await page.request.post("/logout");
    await press(page, "Save Details");

    await logInInNewTab(page, OWNER.email, OWNER.password);
    await press(page, "Send Again");
    await expect(toast(page)).toContainText(`another account, and you are now logged in as ${OWNER.email}`);
    await expect(page.getByLabel("Full Name")).not.toHaveValue("Sample Stranger");
  });

  test("a form outlives a service that cannot say who sent it", async ({
    page,
    fragileSite,
    customer,
    expectedStatuses,
  }) => {
    expectedStatuses.push(503);
    await open(page, `${fragileSite.url}/account`);
    await fill(page, { "Full Name": "Sample Renamed" });
    fragileSite.service.set("down");
    await press(page, "Save Details");
    await expect(page.getByText(/We could not reach/).first()).toBeVisible();

    fragileSite.service.set("up");
    await press(page, javaScriptEnabled ? "Save Details" : "Send Again");
    await expect(toast(page)).toContainText("Details Saved");
    expect((await customer.get("me")).body.fullName).toBe("Sample Renamed");
  });

  test("a dialog leads back to the staff page that opened it, closed or finished", async ({ page, staff, date }) => {
    const { id } = (await staff.bookForCaller({ date, contactName: "Sample Returner" })).body;
    const schedule = `/admin/schedule?date=${date}&view=week`;
    const openDetails = () => page.locator(`a[href*="${id}"]`).first().click();
    await open(page, schedule);
    await openDetails();
    await follow(page, "Dismiss dialog");
    await expect(page).toHaveURL(schedule);

    await openDetails();
    await follow(page, "Cancel Booking");
    await fill(page, { Reason: "Road closed" });
    await press(page, "Cancel Booking");
    await expect(toast(page)).toContainText("Booking Cancelled");
    await expect(page).toHaveURL(schedule);

    await open(page, "/admin/dashboard");
    await openDetails();
    await expect(page.getByRole("dialog")).toBeVisible();
    await (javaScriptEnabled ? page.keyboard.press("Escape") : follow(page, "Close"));
    await expect(page).toHaveURL("/admin/dashboard");
  });

  test("Cancel leads back to the booking's own page", async ({ page, customer, date }) => {
    const { id } = (await customer.book({ date })).body;
    await open(page, `/bookings/${id}`);
    await follow(page, "Cancel Booking");
    await follow(page, "Keep Booking");
    await expect(page).toHaveURL(`/bookings/${id}`);

    await follow(page, "Cancel Booking");
    await press(page, "Yes, Cancel Booking");
    await expect(toast(page)).toContainText("Booking Cancelled");
    await expect(page).toHaveURL(`/bookings/${id}`);
  });
});

test("a dialog's way back cannot lead off our origin", async ({ page, customer, date }) => {
  const { id } = (await customer.book({ date })).body;
  const url = `/bookings/${id}/cancel?openedFrom=//evil.example`;
  await page.goto(url);
  await expect(page.getByRole("link", { name: "Keep Booking" })).toHaveAttribute("href", /^\/bookings\?/);
  expect((await page.request.post(url, { maxRedirects: 0 })).headers().location).toMatch(/^\/bookings\?/);
});

test("a form that is kept for after the login holds no password, and a program is still redirected", async ({
  request,
}) => {
  const post = (headers) =>
    request.post("/account", {
      form: { fullName: "Sample Kept", currentPassword: "not for the page" },
      headers,
      maxRedirects: 0,
    });
  const page = await post({ accept: "text/html" });
  expect(page.status()).toBe(401);
  expect(await page.text()).toContain("Sample Kept");
  expect(await page.text()).not.toContain("not for the page");
  expect((await post({})).headers().location).toBe("/login?returnTo=%2Faccount");
});

test("the listing waits out a lost signal, and then applies the filters", async ({
  page,
  context,
  expectedStatuses,
}) => {
  expectedStatuses.push("ERR_INTERNET_DISCONNECTED");
  const waiting = page.getByText("Waiting for a connection");
  await openHydrated(page, "/drivers");
  await context.setOffline(true);
  await follow(page.getByRole("article").first(), "Book Now");
  await expect(waiting).toBeVisible();
  await Promise.all([page.waitForEvent("requestfailed"), page.getByLabel("City").selectOption("Delhi")]);
  await expect(page.getByRole("article")).toHaveCount(6);

  await context.setOffline(false);
  await expect(page.getByRole("article")).toHaveCount(1);
  await expect(waiting).toBeHidden();
});

test("it waits out the booking service too", async ({ page, fragileSite, expectedStatuses }) => {
  expectedStatuses.push(503);
  await openHydrated(page, `${fragileSite.url}/drivers`);
  fragileSite.service.set("down");
  await fill(page, { "Name or Language": "Rajesh" });
  await expect(page.getByText("Waiting for a connection")).toBeVisible();

  fragileSite.service.set("up");
  await expect(page.getByRole("article")).toHaveCount(1);
});
