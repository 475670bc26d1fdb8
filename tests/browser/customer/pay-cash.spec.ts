import { expect } from "@playwright/test";
import { OWNER } from "../../support/api-client.ts";
import { expectAccessible, fillTrip, follow, openHydrated, PHONE, press, test, toast } from "../fixtures.ts";
import { closeBill, endTrip, openJob, openPdf, settleFirstDriver, startTrip } from "../trip-steps.ts";

test.use({ clockStartsAt: "2030-03-01T09:00+05:30" });

test("with nothing configured: book, start, end late, pay in cash, open the receipt, settle the driver", async ({
  page,
  browser,
  product,
  customer,
}) => {
  for (const path of ["/", "/how-it-works", "/faq", "/terms", "/refund", "/book/1"]) {
    await page.goto(path);
    expect(await page.locator("main").textContent(), path).not.toMatch(/Razorpay|pay online/i);
  }
  await openHydrated(page, "/book/1");
  await fillTrip(page, "2030-03-05", "10:00");
  await page.getByLabel("Duration").selectOption("3");
  await expect(page.getByLabel("Price")).toContainText("Overtime is ₹150 a half hour");
  await press(page, "Confirm Booking");
  await expect(toast(page)).toContainText("Booking Confirmed!");
  const [{ id }] = (await customer.get("bookings")).body.items;

  const desk = await (await browser.newContext({ baseURL: product.siteUrl })).newPage();
  await desk.request.post("/admin/login", { form: OWNER });
  product.clock.set("2030-03-05T10:00+05:30");
  const phone = await openJob(browser, desk, id);
  await startTrip(phone, "12");
  await expect(phone.getByRole("alert")).toContainText("कोड गलत है");

  const guest = await browser.newPage({ viewport: PHONE });
  await guest.goto(await desk.getByRole("link", { name: "Customer's Page" }).getAttribute("href"));
  await startTrip(phone, await guest.getByLabel("Start code").textContent());
  product.clock.set("2030-03-05T13:20+05:30");
  await endTrip(phone, { Parking: "₹40", Cash: "1,000" });
  await expect(phone.getByText("Still to collect").locator("..")).toContainText("₹90");
  await page.goto(phone.url());
  await expectAccessible(page);

  await closeBill(desk, id);
  await follow(desk, "Record Payment");
  await press(desk, "Record Payment");
  await expect(desk.getByLabel("Bill", { exact: true })).toContainText("Paid₹1,090Balance due₹0");

  await page.goto(`/bookings/${id}`);
  expect(await openPdf(page, "Receipt")).toMatch(/RCT\/29-30\/000001.*Overtime.*₹150\.00.*Total ₹1,090\.00/s);
  await settleFirstDriver(desk, "The driver owes us₹120");
});
