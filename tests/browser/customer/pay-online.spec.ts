import { expect } from "@playwright/test";
import { OWNER } from "../../support/api-client.ts";
import { signWebhook } from "../../support/razorpay.ts";
import { DESKTOP, expectAccessible, fill, fillTrip, openHydrated, PHONE, press, test, toast } from "../fixtures.ts";
import { closeBill, endTrip, openJob, openPdf, settleFirstDriver, startTrip, tap } from "../trip-steps.ts";

test.use({ clockStartsAt: "2030-03-01T09:00+05:30", withRazorpay: true, viewport: PHONE });

async function bookAndLeaveForPayment(page, date, { javaScriptEnabled = true } = {}) {
  await (javaScriptEnabled ? openHydrated(page, "/book/1") : page.goto("/book/1"));
  await fillTrip(page, date, "10:00");
  await page.getByLabel("Duration").selectOption("3");
  if (!javaScriptEnabled) await press(page, "Update Total");
  await press(page, "Continue to Payment");
  await expect(page).toHaveTitle("Stand-in gateway");
}

test("book, pay, start, end late, pay the balance, open the invoice, settle the driver", async ({
  page,
  browser,
  product,
  customer,
}) => {
  const desk = await (await browser.newContext({ baseURL: product.siteUrl, viewport: DESKTOP })).newPage();
  await desk.request.post("/admin/login", { form: OWNER });
  await openHydrated(desk, "/admin/settings");
  await desk.getByLabel("Customers must pay online").check();
  await fill(desk, { GSTIN: "29aaaaa0000a1zy" });
  await press(desk, "Save Settings");
  await expect(toast(desk)).toContainText("Settings Saved");

  await bookAndLeaveForPayment(page, "2030-03-05");
  await page.goto("/bookings");
  await expect(page.getByRole("article")).toContainText("Pending");
  await bookAndLeaveForPayment(page, "2030-03-05");
  await press(page, "Pay ₹900");
  await expect(toast(page)).toContainText("Your booking is confirmed.");
  await expectAccessible(page);
  const [{ id }, ...others] = (await customer.get("bookings")).body.items;
  expect(others).toEqual([]);

  await page.getByText("Details for a GST invoice").click();
  await fill(page, { "Billing Name": "कमल नगर" });
  await page.getByLabel("Billing State").selectOption("Maharashtra");
  await press(page, "Save Billing Details");
  await expect(toast(page)).toContainText("Billing Details Saved");

  product.clock.set("2030-03-05T10:00+05:30");
  const phone = await openJob(browser, desk, id);
  await tap(phone, "Accept");
  await startTrip(phone, await page.getByLabel("Start code").textContent());
  product.clock.set("2030-03-05T13:50+05:30");
  await endTrip(phone, { Tolls: "85" });
  await closeBill(desk, id);

  await page.reload();
  await expect(page.getByLabel("Bill", { exact: true })).toContainText(/Overtime, 2 half hours.*₹300.*Balance due₹385/);
  await press(page, "Pay ₹385 Online");
  await press(page, "Pay ₹385");
  await expect(page.getByLabel("Bill", { exact: true })).toContainText("Balance due₹0");
  expect(await openPdf(page, "Tax Invoice")).toMatch(/INV\/29-30\/000001.*कमल नगर.*IGST at 18% ₹183\.05.*₹1,285\.00/s);

  await settleFirstDriver(desk, "We owe the driver₹898.56");
  expect(product.razorpay.netPaise()).toBe(1285_00);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the webhook alone confirms a payment, and cancelling shows the refund first", async ({
    page,
    product,
    customer,
  }) => {
    const desk = await product.api.logIn(OWNER);
    await desk.put("admin/firm", { ...(await desk.get("firm")).body, prepaymentRequired: true });
    product.clock.set("2030-03-09T20:00+05:30");
    await bookAndLeaveForPayment(page, "2030-03-10", { javaScriptEnabled: false });
    product.razorpay.pay(page.url());
    const data = product.razorpay.events.at(-1).body.replaceAll("/", "\\/").replace("Driver for", "\\u20b9 ₹");
    const deliver = async (signature) => {
      const headers = { "content-type": "application/json", "x-razorpay-signature": signature };
      return (await page.request.post("/webhooks/razorpay", { data: Buffer.from(data), headers })).status();
    };
    expect([await deliver("0".repeat(64)), await deliver(signWebhook(data))]).toEqual([400, 200]);

    const [{ id, status }] = (await customer.get("bookings")).body.items;
    expect(status).toBe("confirmed");
    await page.goto(`/bookings/${id}/cancel`);
    await expect(page.getByText("You get back ₹450 of the ₹900 that you paid")).toBeVisible();
    await press(page, "Yes, Cancel Booking");
    await expect.poll(() => [...product.razorpay.refunds.values()]).toMatchObject([{ amount: 450_00 }]);
  });
});
