import { expect } from "@playwright/test";
import { pdfText } from "../support/pdf-text.ts";
import { expectAccessible, follow, openHydrated, PHONE, press, toast } from "./fixtures.ts";

// What the driver and the desk do on a trip's day, whichever way it is paid for.

/** On the driver's own phone, with no login and no JavaScript. */
export async function openJob(browser, desk, bookingId) {
  await openHydrated(desk, `/admin/bookings/${bookingId}`);
  const share = new URL(await desk.getByRole("link", { name: "WhatsApp the Driver" }).getAttribute("href"));
  const phone = await browser.newPage({ viewport: PHONE, javaScriptEnabled: false });
  await phone.goto(share.searchParams.get("text").match(/^http\S+$/m)[0]);
  return phone;
}

export function tap(phone, words) {
  return phone.getByRole("button", { name: words }).click();
}

export async function startTrip(phone, code) {
  await phone.getByLabel("4-digit code").fill(code);
  await tap(phone, "Start trip");
}

export async function endTrip(phone, costs) {
  await phone.getByText("The trip is over").click();
  await tap(phone, "Yes, end trip");
  for (const [label, rupees] of Object.entries(costs)) await phone.getByLabel(label).fill(rupees);
  await tap(phone, "Save");
  await expect(phone.getByRole("status")).toContainText("सेव हो गया");
}

export async function closeBill(desk, bookingId) {
  await openHydrated(desk, `/admin/bookings/${bookingId}/bill`);
  await expectAccessible(desk);
  await follow(desk, "Close Bill");
  await press(desk, "Close Bill");
  await expect(toast(desk)).toContainText("Bill Closed");
}

export async function openPdf(page, title) {
  const href = await page.getByRole("link", { name: title }).getAttribute("href");
  return pdfText(await (await page.request.get(href)).body());
}

export async function settleFirstDriver(desk, balance) {
  await openHydrated(desk, "/admin/finance");
  await expectAccessible(desk);
  await follow(desk.getByRole("navigation", { name: "Finance" }), "Drivers");
  await desk
    .getByRole("link", { name: /^Statement/ })
    .first()
    .click();
  await expect(desk.getByLabel("Since the last settlement")).toContainText(balance);
  await expectAccessible(desk);
  await follow(desk, "Mark as Settled");
  await press(desk, "Mark as Settled");
  await expect(desk.getByLabel("Since the last settlement")).toContainText("We owe the driver₹0");
}

export const tokenOf = (privateUrl) => privateUrl.split("/").at(-1);

/** Follows the line under Needs Attention that has these words. */
export async function openFromDashboard(desk, hasText) {
  await openHydrated(desk, "/admin/dashboard");
  await desk.getByLabel("Needs Attention").getByRole("listitem").filter({ hasText }).getByRole("link").click();
}
