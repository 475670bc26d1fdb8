import { readFile } from "node:fs/promises";
import {
  expect,
  fill,
  follow,
  newCustomer,
  openHydrated,
  press,
  staffTest as test,
  withAndWithoutJavaScript,
} from "../fixtures.ts";

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

withAndWithoutJavaScript(({ open }) => {
  test("an export follows the fields, applied or not", async ({ page, product, date }) => {
    const [wanted, other] = [await newCustomer(product), await newCustomer(product)];
    await wanted.book({ date });
    await other.book({ date, driverId: 2 });
    await open(page, "/admin/bookings");
    await fill(page, { Search: wanted.account.email });
    const { text } = await download(page, "Export CSV");
    expect(text).toContain(wanted.account.email);
    expect(text).not.toContain(other.account.email);

    await open(page, "/admin/finance");
    await fill(page, { Month: "20244-02" });
    await press(page, "All Entries (CSV)");
    await expect(page.locator("[name=month]:invalid")).toBeFocused();
    await fill(page, { Month: "2024-02" });
    expect((await download(page, "Invoice Register (CSV)")).name).toBe("register-2024-02.csv");
    expect((await download(page, "All Entries (CSV)")).name).toBe("entries-2024-02.csv");
  });

  test("a five-digit year is named beside its field, and the other filters apply", async ({
    page,
    product,
    date,
    expectedStatuses,
  }) => {
    expectedStatuses.push(400);
    const customer = await newCustomer(product);
    await customer.book({ date });
    for (const button of ["Apply", "Export CSV"]) {
      await open(page, "/admin/bookings");
      await fill(page, { Search: customer.account.email, "Trips From": "20266-01-01" });
      await press(page, button);
      await expect(page.getByLabel("Trips From"), button).toHaveAccessibleDescription(/^Enter a date/);
      await expect(page.getByLabel("Trips From")).toHaveValue("20266-01-01");
      await expect(page.locator("tbody tr")).toHaveCount(1);
    }
  });
});

test("every staff list stays when a filter is unusable", async ({ page, expectedStatuses }) => {
  expectedStatuses.push(400);
  for (const [path, label] of [
    ["bookings?status=lost", "Status"],
    ["schedule?date=20266-01-01", "Date"],
    ["finance?month=20266-01", "Month"],
    ["drivers?show=everyone", "Show"],
    ["mail?show=everything", "Show"],
    ["bookings/new?date=20266-01-01&startTime=10:00", "Date"],
  ]) {
    await page.goto(`/admin/${path}`);
    await expect.soft(page.getByLabel(label, { exact: true }), path).toHaveAttribute("aria-invalid", "true");
  }
  await page.goto("/admin/bookings?driverId=x");
  await expect(page.getByText("The address names no usable driver")).toBeVisible();

  for (const date of ["0002-01-01", "9999-12-31"])
    for (const path of [`schedule?view=week&date=${date}`, `bookings?from=${date}&to=${date}`])
      expect(await (await page.request.get(`/admin/${path}`)).text(), path).toContain('role="search"');
});

test("one customer's list says so, stays theirs when filtered, and shows what a cancelled trip cost", async ({
  page,
  product,
  date,
}) => {
  const [customer, other] = [await newCustomer(product), await newCustomer(product)];
  await customer.cancel((await customer.book({ date })).body.id);
  await other.cancel((await other.book({ date })).body.id);
  await openHydrated(page, `/admin/bookings?customerId=${customer.account.id}`);
  await page.getByLabel("Status").selectOption("Cancelled");
  await press(page, "Apply");
  await expect(page).toHaveURL(/status=cancelled/);
  await expect(page.getByText("One customer's bookings only.")).toBeVisible();
  await expect(page.locator("td[data-label=Price]")).toHaveText(["₹0"]);

  await follow(page, "Show all");
  await expect(page.getByText(other.account.email)).toBeVisible();
});
