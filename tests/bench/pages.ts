import { gzipSync } from "node:zlib";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { OWNER, PASSWORD } from "../support/api-client.ts";
import { findHeadlessChromium } from "../support/chromium.ts";
import { freePort } from "../support/free-port.ts";
import { budgetedPages } from "../support/page-budgets.ts";
import { productEnvironment, startProduct } from "../support/product.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { siteCookie } from "../support/site-login.ts";
import { addTable, median } from "./report.ts";

const RUNS = 3;

async function scriptKb({ audits }) {
  const urls = audits["network-requests"].details.items
    .filter(({ resourceType }) => resourceType === "Script")
    .map(({ url }) => url);
  const scripts = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
  return scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
}

async function audit(url, port, page, cookie) {
  const reports = [];
  while (reports.length < RUNS) {
    const extraHeaders = page.loggedIn ? { cookie } : undefined;
    reports.push((await lighthouse(url, { port, extraHeaders, disableFullPageScreenshot: true })).lhr);
  }
  const score = (category) => median(reports.map(({ categories }) => Math.round(categories[category].score * 100)));
  const value = (name) => median(reports.map(({ audits }) => audits[name].numericValue));
  const [kb, speed, lcpMs, shift] = [
    await scriptKb(reports[0]),
    score("performance"),
    value("largest-contentful-paint"),
    value("cumulative-layout-shift"),
  ];
  const others = ["accessibility", "best-practices", ...(page.indexed ? ["seo"] : [])];

  for (const { id, weight } of others.flatMap((category) => reports[0].categories[category].auditRefs)) {
    if (weight > 0 && reports[0].audits[id].score === 0) console.error(`  ${page.name} fails ${id}`);
  }
  const isMet =
    kb <= page.scriptKb &&
    speed >= page.performance &&
    lcpMs <= page.lcpMs &&
    shift < 0.02 &&
    others.every((category) => score(category) === 100);
  const cells = [
    `\`${page.name}\``,
    kb.toFixed(1),
    speed,
    (lcpMs / 1000).toFixed(2),
    shift.toFixed(3),
    others.map(score).join(", "),
    isMet ? "Met" : "**Missed**",
  ];
  return `| ${cells.join(" | ")} |`;
}

export async function benchPages() {
  const folder = scratchFolder();
  const product = await startProduct(await productEnvironment(folder.path));
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: findHeadlessChromium(),
    args: [`--remote-debugging-port=${port}`],
  });
  try {
    const [customer, desk] = [await product.api.register("sample"), await product.api.logIn(OWNER)];
    const { id } = (await customer.book({ date: toDateField(Date.now() + 3 * DAY_MS) })).body;
    const cookie = await siteCookie(product.siteUrl, { email: customer.account.email, password: PASSWORD });

    const rows = [];
    for (const page of budgetedPages((await desk.get(`admin/bookings/${id}`)).body)) {
      rows.push(await audit(product.siteUrl + page.path, port, page, cookie));
      console.error(rows.at(-1));
    }
    const heading =
      "| Page | JavaScript, kB | Performance | LCP, s | Layout shift | Accessibility, best practices, SEO | |";
    addTable([heading, "|---|---|---|---|---|---|---|", ...rows]);
  } finally {
    await browser.close();
    await product.stop();
    folder.remove();
  }
}
