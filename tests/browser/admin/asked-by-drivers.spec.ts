import { ok } from "../../support/money-desk.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { turnedPhoto } from "../../support/sample-images.ts";
import { expect, expectAccessible, fill, follow, openHydrated, press, staffTest as test, toast } from "../fixtures.ts";
import { openFromDashboard, tokenOf } from "../trip-steps.ts";

test("one applicant is declined, and another is approved and given a link that can be replaced", async ({
  page,
  product,
  staff,
}) => {
  const picture = (await turnedPhoto()).toString("base64");
  for (const [index, name] of ["Sample Declined", "Sample <b>Approved</b>"].entries()) {
    const licence = { licenceNumber: `XX00 ${index}`, licenceExpiresOn: "2040-01-01", licence: picture };
    await ok(product.api.post("applications", { ...DRIVER, ...licence, name, photo: picture }));
  }
  await openFromDashboard(page, "Applications to drive for you");
  const licenceUrl = await page.getByAltText("Sample <b>Approved</b>'s licence").getAttribute("src");
  expect((await page.request.get(licenceUrl)).headers()).toMatchObject({
    "cache-control": "private, no-store",
    "content-type": "image/webp",
  });
  await expectAccessible(page);
  await follow(page.getByRole("row", { name: "Sample Declined" }), "Decline");
  await press(page, "Decline and Erase");
  await expect(toast(page)).toContainText("Application Declined");

  await follow(page.getByRole("row", { name: "Approved" }), "Approve");
  await expect(page.getByLabel("Licence Number")).toHaveValue("XX00 1");
  await fill(page, { "Hourly Rate (₹)": "300", "Daily Rate (₹)": "2000" });
  const approval = page.url();
  await press(page, "Save Driver");
  const first = await page.getByLabel("Private Link").inputValue();
  await expect(page.getByRole("heading", { name: "Texts" })).toBeHidden();
  await expectAccessible(page);
  expect((await page.request.get(licenceUrl)).status()).toBe(404);

  await follow(page, "Replace Link");
  await press(page, "Replace Link");
  await expect(page.getByLabel("Private Link")).not.toHaveValue(first);
  const second = await page.getByLabel("Private Link").inputValue();
  const share = new URL(await page.getByRole("link", { name: "WhatsApp the Driver" }).getAttribute("href"));
  expect(share.searchParams.get("text")).toContain(second);
  // The same form, sent again.
  await page.request.post(page.url().replace(/page$/, "new-link"), { form: { linkVersion: 0 } });
  const statusOf = async (url) => (await product.api.get(`driver-pages/${tokenOf(url)}`)).status;
  expect([await statusOf(first), await statusOf(second)]).toEqual([404, 200]);

  await page.goto(approval);
  await expect(toast(page)).toContainText("approved or declined already");
  await ok(staff.put(`admin/drivers/${Number.parseInt(tokenOf(second), 10)}/retired`, { retired: true }));
});

test("leave that was refused can still be approved, which flags the booking in it", async ({
  page,
  product,
  staff,
  date,
}) => {
  const { id: driverId } = await ok(staff.post("admin/drivers", { ...DRIVER, name: "Sample Away" }));
  const { id } = await ok(staff.bookForCaller({ driverId, date }));
  const { homeUrl } = await ok(staff.get(`admin/drivers/${driverId}`));
  await ok(product.api.post(`driver-pages/${tokenOf(homeUrl)}/leave`, { fromDate: date, reason: "Wedding" }));
  await openHydrated(page, "/admin/drivers");
  await follow(page, "Leave Requests (1)");
  await expect(page.getByRole("row", { name: "Wedding" })).toContainText("1 in that time");
  await expectAccessible(page);
  await press(page, "Refuse");
  await expect(page.getByRole("row", { name: "Wedding" })).toContainText("Refused");
  await press(page, "Approve");
  await expect(toast(page)).toContainText("1 booking needs another driver");
  await expect(page.getByRole("table")).toContainText("Driver is on leave");
  await ok(staff.onBill(id, "cancel", { reason: "Sample" }));
  await ok(staff.put(`admin/drivers/${driverId}/retired`, { retired: true }));
});
