import { OWNER } from "../../support/api-client.ts";
import { ok } from "../../support/money-desk.ts";
import { expect, expectAccessible, fill, follow, openHydrated, PHONE, press, test, toast } from "../fixtures.ts";

test.use({ clockStartsAt: "2031-01-01T09:00+05:30" });
test.beforeEach(({ expectedStatuses }) => expectedStatuses.push(400, 409));

/** Sets the clock, and logs in afresh, as a session does not last for weeks. */
async function deskAt(page, product, time) {
  product.clock.set(`2031-${time}+05:30`);
  await page.request.post("/admin/login", { form: OWNER });
  return product.api.logIn(OWNER);
}

const drive = (desk, id, day) =>
  ok(desk.onBill(id, "trip", { started: `2031-${day}T10:00`, ended: `2031-${day}T13:00` }));
const row = (page, name) => page.getByRole("row", { name });

test("a company's month goes from booking to one invoice, and to a part payment with TDS", async ({
  page,
  product,
}) => {
  let desk = await deskAt(page, product, "01-01T09:00");
  await openHydrated(page, "/admin/finance");
  await follow(page, "Companies");
  await follow(page, "Add Company");
  await fill(page, { Name: "Sample Works", "GSTIN (optional)": "27AAPFU0939F1ZV", "Credit Limit (₹)": "50,000" });
  await press(page, "Add Company");
  await expect(page.getByLabel("Address")).toHaveAccessibleDescription(/has to show the address/);
  await fill(page, { Address: "1 Sample Road, Pune" });
  await press(page, "Add Company");
  await follow(page, "Add Booker");
  await fill(page, { Name: "Sample Booker", Email: "booker@example.com" });
  await press(page, "Add Booker");
  await expect(page.getByRole("region", { name: "Bookers" })).toContainText("Yet to log in");
  await follow(page, "Add Tariff");
  await fill(page, { "Package Hours": "3", "Package Price (₹)": "1000", "Extra Hour (₹)": "200" });
  await press(page, "Save Tariff");
  await expect(toast(page)).toContainText("Tariff Saved");
  await expectAccessible(page);
  const companyId = page.url().split("/").at(-2);

  await openHydrated(page, "/admin/bookings/new?driverId=1&date=2031-01-06&startTime=10:00&duration=3");
  await page.getByLabel("Company", { exact: true }).selectOption({ label: "Sample Works" });
  await fill(page, {
    "Mobile Number": "6000000071",
    "Caller's Name": "Sample Passenger",
    "Pickup Location": "Gate 2",
    Reference: "CC-7",
  });
  await press(page, "Confirm Booking");
  await page.waitForURL(/\/tell/);
  const first = page.url().split("/").at(-2);
  const second = await ok(desk.bookForCaller({ companyId, date: "2031-01-07" }));

  desk = await deskAt(page, product, "01-07T14:00");
  await drive(desk, first, "01-06");
  await drive(desk, second.id, "01-07");
  await openHydrated(page, `/admin/finance/invoices?companyId=${companyId}`);
  await expect(row(page, "Sample Works")).toContainText("2 trips left out");
  await follow(page, "Open Bills");
  await press(page, "Tick All");
  await press(page, "Close Ticked Bills");
  await expect(toast(page)).toContainText("2 bills closed");

  await deskAt(page, product, "02-02T09:00");
  await page.setViewportSize(PHONE);
  await openHydrated(page, "/admin/companies");
  await follow(page, "Invoice a Month");
  await page.getByLabel("January 31, 2031").check();
  await expectAccessible(page);
  await press(page, "Make 1 Invoice for ₹2,000");
  await expect(page.getByText("1 invoice made")).toBeVisible();
  const pdf = await page.request.get((await page.getByRole("link", { name: "(PDF)" }).getAttribute("href")) ?? "");
  expect(pdf.headers()["content-type"]).toBe("application/pdf");

  await follow(page, "Sample Works");
  await follow(page, "Record Payment");
  await fill(page, { "Amount Received (₹)": "1,200", "TDS (₹)": "40", "Reference (optional)": "NEFT 17" });
  await expectAccessible(page);
  await press(page, "Record Payment");
  await expect(row(page, "January 2031")).toContainText(/January 31, 2031.*2 trips.*₹760Part paid/);
  await expect(page.getByRole("link", { name: /Withdraw|Record Refund/ })).toHaveCount(0);
  await follow(page, "Statement");
  await expect(page.locator("tbody tr")).toHaveText([/Invoice.*₹2,000₹2,000/, /NEFT 17.*-₹1,200₹800/, /TDS.*-₹40₹760/]);
  await expectAccessible(page);
  const csv = await page.request.get((await page.getByRole("link", { name: "(CSV)" }).getAttribute("href")) ?? "");
  expect(await csv.text()).toMatch(/TDS,NEFT 17,.*,40,760/);

  await deskAt(page, product, "04-10T09:00");
  await openHydrated(page, "/admin/finance/dues");
  await expect(row(page, "Sample Works").getByRole("cell")).toHaveText([
    "Sample Works",
    "–",
    "–",
    "₹760",
    "–",
    "–",
    "₹760",
  ]);
  await expectAccessible(page);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("two people on stale pages make one invoice, see each other's payment, and can undo both", async ({
    page,
    product,
  }) => {
    let desk = await deskAt(page, product, "05-01T09:00");
    const [same, grown] = [
      await ok(desk.post("admin/companies", { name: "Sample Mills" })),
      await ok(desk.post("admin/companies", { name: "Sample Foods" })),
    ];
    const trips = [];
    for (const [{ id: companyId }, day] of [
      [same, "05-05"],
      [grown, "05-06"],
      [grown, "05-07"],
      [same, "06-01"],
    ])
      trips.push({ ...(await ok(desk.bookForCaller({ companyId, date: `2031-${day}` }))), day });
    desk = await deskAt(page, product, "06-01T14:00");
    const close = async ({ id, day }) => {
      await drive(desk, id, day);
      await ok(desk.onBill(id, "close-bill", {}));
    };
    await close(trips[0]);
    await close(trips[1]);
    const account = `admin/companies/${same.id}`;

    await page.goto("/admin/finance/invoices");
    const may = await ok(desk.post(`${account}/invoices`, { month: "2031-05" }));
    await close(trips[2]);
    await press(page, "Make 2 Invoices for ₹1,800");
    await expect(page.getByText("No new invoice was made.").locator("..")).toContainText(
      /made already:Sample Mills: ₹900.*Not invoiced:Sample Foods: The bill has changed to ₹1,800/,
    );
    await press(page, "Make 1 Invoice for ₹1,800");
    await expect(page.getByText("1 invoice made")).toBeVisible();
    expect((await ok(desk.get(`${account}/invoices`))).total).toBe(1);

    await close(trips[3]);
    const june = await ok(desk.post(`${account}/invoices`, { month: "2031-06" }));
    await page.goto(`/${account}/payment`);
    await ok(desk.post(`${account}/receipts`, { amountPaise: 100_00, method: "upi", requestKey: "theirs" }));
    await page.getByText("Choose the amount for each invoice").click();
    await fill(page, { "Amount Received (₹)": "900", [`${june.number} (₹)`]: "900" });
    await press(page, "Record Payment");
    await expect(page.getByRole("dialog")).toContainText("The balance has changed to ₹1,700");
    await press(page, "Record Payment");
    await expect(page.locator("tbody tr")).toHaveText([/June.*Settled/, /May.*₹800Part paid/]);

    await follow(page, "Statement");
    await follow(row(page, "-₹100"), "Undo");
    await press(page, "Undo Entry");
    await follow(page, "Invoices");
    await follow(page, `Withdraw ${may.number}`);
    await press(page, "Withdraw Invoice");
    await expect(row(page, may.number)).toContainText("₹0Withdrawn");
    await expect(page.getByText("Waiting to be invoiced: May 2031")).toBeVisible();
  });
});
