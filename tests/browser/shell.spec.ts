import { gzipSync } from "node:zlib";
import { expect, expectAccessible, PHONE, press, test, toast } from "./fixtures.ts";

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

  await page.locator("header summary").press("Enter");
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

for (const [path, budgetKb] of [
  ["/", 5],
  ["/login", 5],
  ["/faq", 5],
  ["/contact", 5],
  ["/blog", 5],
  ["/blog/planning-a-hill-trip-with-a-hired-driver", 5],
  ["/drivers", 150],
  ["/book/1", 150],
]) {
  test(`${path} loads at most ${budgetKb} kB of gzipped JavaScript, and nothing from another host`, async ({
    page,
    baseURL,
  }) => {
    const responses = [];
    page.on("response", (response) => responses.push(response));
    await page.goto(path, { waitUntil: "networkidle" });

    const scripts = await Promise.all(
      responses.filter((response) => response.url().endsWith(".js")).map((response) => response.body()),
    );
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(budgetKb * 1000);
    expect(
      responses.map((response) => response.url()).filter((url) => !url.startsWith(baseURL) && !url.startsWith("data:")),
    ).toEqual([]);
  });
}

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
