import { gzipSync } from "node:zlib";
import { OWNER } from "../../support/api-client.ts";
import { budgetedPages } from "../../support/page-budgets.ts";
import { DESKTOP, expect, expectAccessible, fill, openHydrated, PHONE, press, test, toast } from "../fixtures.ts";

async function raiseToast(page, expectedStatuses) {
  expectedStatuses.push(400);
  await page.goto("/login");
  await press(page, "Login");
  await expect(toast(page)).toHaveCount(1);
}

test("a toast closes by its button, or by a swipe of 50 px", async ({ page, expectedStatuses }) => {
  const soon = { timeout: 1000 };
  await raiseToast(page, expectedStatuses);
  await page.waitForLoadState();
  await press(page, "Dismiss");
  await expect(toast(page)).toHaveCount(0, soon);

  await raiseToast(page, expectedStatuses);
  await page.waitForLoadState();
  const { x, y } = await toast(page).boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 59, y + 10);
  await expect(toast(page)).toHaveCount(1);
  await page.mouse.move(x + 60, y + 10);
  await expect(toast(page)).toHaveCount(0, soon);
});

/** The controls that the toast lies over, where they are or, with `scroll`, once each is brought into view. */
async function coveredControls(page, scope, scroll) {
  await toast(page).hover();
  return page
    .locator(scope)
    .locator("a, button, input, select, textarea")
    .evaluateAll((controls, scroll) => {
      const bar = [...document.querySelectorAll("[data-toast]")].find((each) => each.checkVisibility());
      const isCovered = (control) => {
        if (scroll) control.scrollIntoView({ block: "nearest" });
        const [own, over] = [control.getBoundingClientRect(), bar.getBoundingClientRect()];
        return own.bottom > over.top + 1 && own.top < over.bottom && own.right > over.left && own.left < over.right;
      };
      return controls
        .filter((each) => each.checkVisibility() && !bar.contains(each) && isCovered(each))
        .map((each) => each.outerHTML);
    }, scroll);
}

for (const viewport of [PHONE, DESKTOP]) {
  test(`a toast keeps clear of the controls at ${viewport.width} px`, async ({ page, expectedStatuses }) => {
    expectedStatuses.push(400);
    await page.setViewportSize(viewport);
    await page.goto("/book/1");
    await press(page, "Confirm Booking");
    await expect(toast(page)).toContainText("Login Required");
    expect(await coveredControls(page, "header, main nav, main form", false)).toEqual([]);
    expect(await coveredControls(page, "body", true)).toEqual([]);

    await page.request.post("/admin/login", { form: OWNER });
    await openHydrated(page, "/admin/finance/drivers/5/advance");
    await press(page, "Record Advance");
    expect(await coveredControls(page, "dialog", false)).toEqual([]);
    await fill(page, { "Amount (₹)": "100" });
    await press(page, "Record Advance");
    await expect(toast(page)).toContainText("Advance Recorded");
    expect(await coveredControls(page, "header, main div:has(> div > h1)", false)).toEqual([]);
    expect(await coveredControls(page, "body", true)).toEqual([]);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a toast leaves by itself", async ({ page, expectedStatuses }) => {
    await raiseToast(page, expectedStatuses);
    await expect(toast(page)).toHaveCount(0);
  });
});

test("the phone menu works by keyboard and marks the current page", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("/");
  const menu = page.getByRole("navigation", { name: "Main" });
  await expect(menu).toBeHidden();

  await page.locator("header [data-menu] summary").press("Enter");
  await expect(menu.getByRole("link")).toHaveText([
    "Home",
    "Find Drivers",
    "How It Works",
    "Blog",
    "Contact",
    "Login / Sign Up",
  ]);
  await expect(menu.locator("[aria-current]")).toHaveText("Home");
  await expect(menu).toHaveCSS("opacity", "1");
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await expect(menu).toBeHidden();
});

test("an unknown page goes home, and a missing file is a 404", async ({ page }) => {
  await page.goto("/no/such/page");
  await expect(page).toHaveURL("/");
  expect((await page.request.get("/assets/gone.js")).status()).toBe(404);
});

test("every page keeps to its JavaScript budget, and loads nothing from another host", async ({
  browser,
  page,
  baseURL,
  product,
  customer,
  date,
}) => {
  const { id } = (await customer.book({ date })).body;
  const booking = (await (await product.api.logIn(OWNER)).get(`admin/bookings/${id}`)).body;
  const storageState = await page.context().storageState();

  async function check({ name, path, scriptKb, loggedIn }) {
    const tab = await browser.newPage({ baseURL, storageState: loggedIn && storageState });
    const responses = [];
    tab.on("response", (response) => responses.push(response));
    await tab.goto(path, { waitUntil: "networkidle" });

    const scripts = await Promise.all(
      responses.filter((each) => each.url().endsWith(".js")).map((each) => each.body()),
    );
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect([tab.url(), bytes > 0], name).toEqual([baseURL + path, true]);
    expect.soft(bytes, name).toBeLessThanOrEqual(scriptKb * 1000);
    expect(
      responses.map((each) => each.url()).filter((url) => !url.startsWith(baseURL) && !url.startsWith("data:")),
    ).toEqual([]);
    await tab.close();
  }
  // Three at a time, as each waits half a second to be sure that nothing more is coming.
  const pages = budgetedPages(booking);
  while (pages.length > 0) await Promise.all(pages.splice(0, 3).map(check));
});

test("a customer's page has none of the admin's routes, and still leads into the admin", async ({ page }) => {
  const knowsAdmin = () => page.evaluate(() => "routes/admin/layout" in window.__remixManifest.routes);
  const goByRouter = (to) => page.evaluate((path) => void window.__remixRouter.navigate(path), to);
  await openHydrated(page, "/drivers");
  await goByRouter("/login?returnTo=/admin/drivers");
  await fill(page, { Email: OWNER.email, Password: OWNER.password });
  expect(await knowsAdmin()).toBe(false);
  await press(page, "Login");
  await expect(page).toHaveURL("/admin/drivers");
  await expect(toast(page)).toContainText("Login Successful");

  await openHydrated(page, "/drivers");
  await goByRouter("/admin/bookings?search=nobody");
  await page.waitForURL("/admin/bookings?search=nobody");
  expect(await knowsAdmin()).toBe(true);

  await openHydrated(page, "/admin/drivers");
  await goByRouter("/drivers");
  await page.waitForURL("/drivers");
  await openHydrated(page, "/drivers");
  await page.evaluate(() => history.back());
  await expect(page.getByRole("link", { name: "Contact Queries" })).toBeVisible();
  await expect(page).toHaveURL("/admin/drivers");
});

test("the FAQ keeps one of its eight answers open", async ({ page }) => {
  await page.goto("/faq");
  const questions = page.locator("main summary");
  await expect(questions).toHaveCount(8);
  await questions.nth(0).click();
  await questions.nth(6).click();
  await expect(page.locator("main details[open]")).toHaveText(/^How are hourly and daily rates calculated/);
});

test("the content pages are accessible on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const path of [
    "/how-it-works",
    "/faq",
    "/terms",
    "/privacy",
    "/refund",
    "/contact",
    "/blog",
    "/blog/hourly-or-daily-which-hire-costs-less",
  ]) {
    await page.goto(path);
    await expect(page).toHaveURL(path);
    await expectAccessible(page);
  }
});
