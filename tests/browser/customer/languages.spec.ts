import { randomUUID } from "node:crypto";
import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { TRANSLATED_LANGUAGES } from "@drivesaathi/shared/i18n/languages";
import { OWNER, PASSWORD } from "../../support/api-client.ts";
import { mailedLink, mailsTo } from "../../support/mail-files.ts";
import { ok } from "../../support/money-desk.ts";
import { LOCAL_TARIFF } from "../../support/sample-driver.ts";
import { strayEnglish, textsOn } from "../../support/stray-english.ts";
import { test as base, expect, expectAccessible, openHydrated, PHONE, press, toast } from "../fixtures.ts";

const ANY_WORD = /[a-z]{2,}/i;
/** A translation keeps some words, such as UPI or Google Pay. */
const A_SENTENCE = /[a-z]{2,} [a-z]{2,} [a-z]{2,}/i;

const test = base.extend({
  /** Offers every language, and gives what staff have typed into the product. */
  typed: async ({ product }, use) => {
    const desk = await product.api.logIn(OWNER);
    const firm = await ok(desk.get("firm"));
    await ok(desk.put("admin/firm", { ...firm, languages: [...TRANSLATED_LANGUAGES, "xx"] }));
    const drivers = (await ok(desk.get("drivers", { pageSize: 100 }))).items;
    const { cities } = await ok(desk.get("drivers/summary"));
    const posts = (await product.cms.send("GET", "/api/blog-posts?populate=image")).body.data;
    await use([
      ["Facebook", "Twitter", "Instagram", "LinkedIn"],
      posts.map(({ author, image }) => [author || [], image?.alternativeText || []]),
      [firm.brand, firm.address, firm.grievanceOfficer, cities].flat().filter(Boolean),
      drivers.map(({ name, description }) => [name, description || []]),
    ]);
    await ok(desk.put("admin/firm", firm));
  },
});
test.use({ viewport: PHONE });

const enter = async (page, fields) => {
  for (const [name, value] of Object.entries(fields)) await page.locator(`main [name=${name}]`).fill(value);
};
const send = (scope) => scope.locator("button[type=submit]:visible").last().click();

test("a customer books and cancels in Hindi, with no English sentence on the way or in their mail", async ({
  page,
  product,
  typed,
  date,
  expectedStatuses,
}) => {
  expectedStatuses.push(400);
  const email = `${randomUUID().slice(0, 8)}@example.com`;
  const fonts = new Set();
  page.on("request", (request) => request.resourceType() === "font" && fonts.add(request.url().split("/").at(-1)));
  const read = async () => {
    await expect(page.locator("html")).toHaveAttribute("lang", "hi-IN");
    expect(strayEnglish(await textsOn(page), A_SENTENCE, typed), page.url()).toEqual([]);
    await expectAccessible(page);
  };

  await openHydrated(page, "/drivers?city=Delhi");
  await page.locator("[data-languages] summary").click();
  await press(page, "हिन्दी");
  await expect(page).toHaveURL("/hi/drivers?city=Delhi");
  await read();
  await page.locator("main a[href^='/hi/book/1']").last().click();
  await enter(page, { date, startTime: "15:30", pickupLocation: "साकेत", dropoffLocation: "टर्मिनल 3" });
  for (const [name, address] of [
    ["English", "/book/1"],
    ["हिन्दी", "/hi/book/1"],
  ]) {
    await page.locator("[data-languages] summary").click();
    await press(page, name);
    await expect(page).toHaveURL(address);
    await expect(page.locator("[name=date]")).toHaveValue(date);
  }
  await read();
  await send(page.locator("main"));

  await page.locator("main a[href*='tab=register']").click();
  await enter(page, { fullName: "नमूना यात्री", email, password: PASSWORD, confirmPassword: "कुछ और ही" });
  await send(page.locator("main"));
  await expect(page.locator("[name=confirmPassword]")).toHaveAccessibleDescription(
    catalogueOf("hi").say({ code: "field.confirm_password" }),
  );
  await read();
  await enter(page, { password: PASSWORD, confirmPassword: PASSWORD });
  await send(page.locator("main"));
  await expect(page).toHaveURL("/hi/book/1");
  await expect(page.locator("[name=pickupLocation]")).toHaveValue("साकेत");
  await send(page.locator("main"));

  await expect(page).toHaveURL(/\/hi\/bookings/);
  await expect(toast(page)).toContainText("Rajesh Kumar");
  await read();
  await page.locator("main a[href*='/cancel']").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await read();
  await send(page.getByRole("dialog"));
  await expect(page.getByRole("article")).toContainText(catalogueOf("hi").say({ code: "status.cancelled" }));
  await read();
  expect([...fonts].map((name) => name.split("-wght")[0]).sort()).toEqual([
    "figtree-latin",
    "noto-sans-devanagari-devanagari",
  ]);

  await expect.poll(async () => (await mailsTo(product, email)).length).toBe(3);
  for (const { subject, text } of await mailsTo(product, email)) {
    expect(strayEnglish([subject, ...text.split("\n")], A_SENTENCE, typed)).toEqual([]);
    expect(text).toContain(`${product.siteUrl}/hi/`);
  }
});

test("no word of a customer's pages bypasses the catalogue, and no link leaves their language", async ({
  page,
  product,
  typed,
  customer,
  date,
}) => {
  const places = { pickupLocation: "साकेत", dropoffLocation: "टर्मिनल 3" };
  const { id } = await ok(customer.book({ date, ...places }));
  const desk = await product.api.logIn(OWNER);
  const { guestUrl } = await ok(desk.get(`admin/bookings/${id}`));
  const nightBands = [{ from: "22:00", to: "06:00", paise: 150_00 }];
  const tariff = await ok(desk.post("admin/tariffs", { ...LOCAL_TARIFF, city: "Delhi", nightBands }));
  const company = await ok(desk.post("admin/companies", { name: "नमूना मिल्स", creditLimitPaise: 50_000_00 }));
  const { email } = customer.account;
  await ok(desk.post(`admin/companies/${company.id}/bookers`, { name: "नमूना", email }));
  await page.goto(String(await mailedLink(product, "verify", email)));
  const ofCompany = ["", "/invoices", "/statement"].map((tab) => `/company${tab}`);
  const own = ["", "/move", "/contact"].map((dialog) => `/bookings/${id}${dialog}`);
  const accounts = ["", "/password", "/email", "/close"].map((dialog) => `/account${dialog}`);
  async function check(path) {
    await page.goto(`/xx${path}`);
    await expect(page).toHaveURL(`/xx${path}`);
    const texts = await textsOn(page);
    expect.soft(strayEnglish(texts, ANY_WORD, [typed, customer.account.fullName]), path).toEqual([]);
    const leaving = await page
      .locator("a[href^='/']:not([href^='/xx']), form[action^='/']:not([action^='/xx'], [action='/language'])")
      .evaluateAll((elements) => elements.map((element) => element.outerHTML));
    expect.soft(leaving, path).toEqual([]);
  }

  for (const path of ["/bookings", `/bookings/${id}/cancel`, ...own, ...accounts, ...ofCompany]) await check(path);
  await page.context().clearCookies();
  for (const path of [
    ...["", "/tariff", "/how-it-works", "/faq", "/refund", "/contact", "/blog", "/drive-with-us", "/drivers-in/delhi"],
    ...["/drivers", "/drivers/1/reviews", "/book", "/book/1", "/login", "/login?tab=register", "/forgot-password"],
    new URL(guestUrl).pathname,
  ])
    await check(path);
  await ok(customer.cancel(id));
  await ok(desk.send("DELETE", `admin/tariffs/${tariff.id}`));
});

test("each language has its addresses and fits a phone, and one that is not offered leads to English", async ({
  page,
  product,
  typed: _,
}) => {
  for (const language of TRANSLATED_LANGUAGES) {
    for (const path of ["", "/drivers", "/book/1"]) {
      await page.goto(`/${language}${path}`);
      await expect(page.locator("html")).toHaveAttribute("lang", `${language}-IN`);
      expect(await page.evaluate(() => document.fonts.ready.then(() => document.body.scrollWidth)), page.url()).toBe(
        360,
      );
    }
  }
  const linked = (selector) => expect(page.locator(`link[${selector}]`));
  await linked("rel=canonical").toHaveAttribute("href", `${product.siteUrl}/bn/book/1`);
  await linked("hreflang=ta-IN").toHaveAttribute("href", `${product.siteUrl}/ta/book/1`);
  await linked("hreflang=x-default").toHaveAttribute("href", `${product.siteUrl}/book/1`);
  expect(await (await page.request.get("/sitemap.xml")).text()).toContain(`<loc>${product.siteUrl}/ta/faq</loc>`);

  const desk = await product.api.logIn(OWNER);
  await ok(desk.put("admin/firm", { ...(await ok(desk.get("firm"))), languages: ["hi"] }));
  for (const [from, to] of [
    ["/ta/drivers?city=Delhi", "/drivers?city=Delhi"],
    ["/ta//example.com", "/example.com"],
    ["/en/drivers", "/drivers"],
    ["/hi/admin/login", "/admin/login"],
  ])
    expect((await page.request.get(from, { maxRedirects: 0 })).headers().location).toBe(to);
});
