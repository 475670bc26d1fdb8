import { randomUUID } from "node:crypto";
import { test as base, expect } from "@playwright/test";
import { OWNER, PASSWORD } from "../support/api-client.ts";
import { axeViolations } from "../support/axe.ts";
import { faultyLink } from "../support/faulty-link.ts";
import { freePort } from "../support/free-port.ts";
import { startMsg91 } from "../support/msg91.ts";
import { startPartProcess } from "../support/part-process.ts";
import { productEnvironment, startProduct } from "../support/product.ts";
import { productClock } from "../support/product-clock.ts";
import { startRazorpay } from "../support/razorpay.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { startWhatsApp } from "../support/whatsapp.ts";

export { expect };

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

/** That of `fragileSite`. */
export const METRICS_TOKEN = "a-sample-token-for-metrics";

let daysTaken = 0;

export const test = base.extend({
  /** Extra settings. A file that sets them gets a product of its own. */
  productSettings: [{}, { scope: "worker", option: true }],
  /** Gives the product a `clock` that a test can set. */
  clockStartsAt: [undefined, { scope: "worker", option: true }],
  /** Gives it a stand-in `razorpay`. */
  withRazorpay: [false, { scope: "worker", option: true }],
  /** Gives it a stand-in `whatsApp` and `msg91`. */
  withTexts: [false, { scope: "worker", option: true }],

  product: [
    async ({ productSettings, clockStartsAt, withRazorpay, withTexts }, use) => {
      const folder = scratchFolder();
      const clock = clockStartsAt && productClock(folder.path, clockStartsAt);
      const razorpay = withRazorpay ? await startRazorpay(clock?.now) : undefined;
      const [whatsApp, msg91] = withTexts ? [await startWhatsApp(), await startMsg91()] : [];
      const product = await startProduct(
        await productEnvironment(folder.path, {
          MAX_LOGINS_PER_MINUTE: "1000",
          MAX_MESSAGES_PER_HOUR: "1000",
          ...clock?.settings,
          ...razorpay?.settings,
          ...whatsApp?.settings,
          ...msg91?.settings,
          ...productSettings,
        }),
      );
      whatsApp?.reportTo(product.siteUrl);
      await use({ ...product, clock, razorpay, whatsApp, msg91 });
      await product.stop();
      for (const standIn of [razorpay, whatsApp, msg91]) standIn?.close();
      folder.remove();
    },
    { scope: "worker", timeout: 600_000 },
  ],

  baseURL: ({ product }, use) => use(product.siteUrl),

  /** Chromium logs every 4xx and 5xx as a console error. A test pushes here the ones that it provokes. */
  expectedStatuses: ({ product: _ }, use) => use([]),

  page: async ({ page, expectedStatuses }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`),
    );
    await use(page);
    expect(
      errors.filter(
        (error) => !expectedStatuses.some((status) => new RegExp(`(a status of |net::)${status}`).test(error)),
      ),
    ).toEqual([]);
  },

  /** A date that no other test books on. */
  date: ({ product: _ }, use) => {
    daysTaken += 3;
    return use(new Date(Date.now() + daysTaken * 86_400_000).toISOString().slice(0, 10));
  },

  /** A new customer, logged in in the browser. The value calls the API as them. */
  customer: async ({ page, product }, use) => {
    const customer = await newCustomer(product);
    await page.request.post("/login", { form: { email: customer.account.email, password: PASSWORD } });
    await use(customer);
  },

  staff: async ({ page, product }, use) => {
    await page.request.post("/admin/login", { form: OWNER });
    await use(await product.api.logIn(OWNER));
  },

  /** A second site process, whose links to the back ends can be cut. Cookies carry over, as they ignore ports. */
  fragileSite: async ({ product }, use) => {
    const service = await faultyLink(product.env.BOOKING_PORT);
    const cms = await faultyLink(product.env.CMS_PORT);
    const PORT = await freePort();
    const url = `http://localhost:${PORT}`;
    const { stop } = await startPartProcess("site", {
      ...product.siteEnvironment(),
      PORT,
      SITE_URL: url,
      BOOKING_URL: service.url,
      CMS_LOCAL_URL: cms.url,
      LOG_LEVEL: "silent",
      METRICS_TOKEN,
    });
    await use({ url, service, cms });
    await stop();
    service.close();
    cms.close();
  },
});

/** For tests that begin logged in as staff. */
export const staffTest = test.extend({ loggedIn: [({ staff }, use) => use(staff), { auto: true }] });

export function newCustomer(product) {
  return product.api.register(`sample-${randomUUID().slice(0, 8)}`);
}

export function toast(page) {
  return page.locator("[data-toast]:visible");
}

function untilHydrated(page) {
  return page.waitForFunction(() =>
    Object.keys(document.querySelector("main")).some((key) => key.startsWith("__reactFiber")),
  );
}

/** Opens a page and waits until React has taken it over. */
export async function openHydrated(page, url) {
  await page.goto(url);
  await untilHydrated(page);
}

export async function expectAccessible(page) {
  // A driver's page is dimmed while a tap is on its way.
  await expect(page.locator("main[aria-busy]")).toHaveCount(0);
  const violations = await axeViolations(page);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
  expect((await page.content()).match(/⟦.*?⟧/g), "messages that no loader sent").toBeNull();
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth),
    "sideways scroll",
  ).toBeLessThanOrEqual(0);
}

/** Through the phone's menu button when there is one. */
export async function chooseFromMenu(page, name) {
  const opener = page.locator("header [data-menu] summary");
  if (await opener.isVisible()) await opener.click();
  await page.locator("header nav:visible").getByText(name, { exact: true }).click();
}

export async function fill(scope, fields) {
  for (const [label, value] of Object.entries(fields)) await scope.getByLabel(label, { exact: true }).fill(value);
}

export function press(scope, name) {
  return scope.getByRole("button", { name, exact: true }).click();
}

export function follow(scope, name) {
  return scope.getByRole("link", { name, exact: true }).click();
}

export function fillTrip(page, date, startTime) {
  return fill(page, {
    Date: date,
    "Start Time": startTime,
    "Pickup Location": "Gate 2, Saket",
    "Dropoff Location": "Terminal 3",
  });
}

/** Declares the same tests twice. `open` goes to a page and, with JavaScript, waits until React has taken it over. */
export function withAndWithoutJavaScript(declare) {
  for (const javaScriptEnabled of [true, false]) {
    test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
      test.use({ javaScriptEnabled });
      declare({ javaScriptEnabled, open: javaScriptEnabled ? openHydrated : (page, url) => page.goto(url) });
    });
  }
}

/** Opens a page whose scripts do not arrive until the returned function is called. */
export async function openBeforeScripts(page, url) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/\.js$/, (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: "commit" });
  await page.locator("footer").waitFor();
  return async () => {
    release();
    await untilHydrated(page);
  };
}

/** Counts what the page itself hears: each field that is changed, and each button or link that is pressed. */
export async function countActions(page) {
  const actions = new Set();
  await page.exposeFunction("noteAction", (action) => actions.add(action));
  await page.addInitScript(() => {
    const note = (what) => window.noteAction(`${location.pathname} ${what}`);
    addEventListener("input", ({ target }) => note(target.name), true);
    addEventListener("click", ({ target }) => target.closest("a, button") && note(performance.now()), true);
  });
  return actions;
}
