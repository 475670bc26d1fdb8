import { CSV_HEADER, DRIVER } from "../../support/sample-driver.ts";
import { expect, expectAccessible, follow, press, test, toast } from "../fixtures.ts";

test("an import shows what it would change, and stops if that has changed since", async ({
  page,
  staff,
  expectedStatuses,
}) => {
  const driver = { ...DRIVER, name: "Sample Namesake", phone: "6000000077" };
  const { id } = (await staff.post("admin/drivers", driver)).body;
  await staff.put(`admin/drivers/${id}/retired`, { retired: true });
  const buffer = Buffer.from(`${CSV_HEADER}\nSample Namesake,52,Delhi,,10,350,3000,Hindi and Tamil,,,,25/03/2035`);

  await page.goto("/admin/drivers/import");
  await page.getByLabel("File").setInputFiles({ name: "drivers.csv", mimeType: "text/csv", buffer });
  await press(page, "Preview");

  const change = page.getByRole("row").filter({ hasText: "hourly rate: ₹500 → ₹350" });
  await expect(change).toContainText("age: 35 → 52");
  await expect(change).toContainText("Retired");
  await expectAccessible(page);

  await staff.put(`admin/drivers/${id}`, { ...driver, age: 36 });
  expectedStatuses.push(409);
  await press(page, "Import Drivers");

  await expect(page.getByRole("main")).toContainText("Sample Namesake, in row 2, has been changed since the preview");
  expect((await staff.get(`admin/drivers/${id}`)).body.age).toBe(36);
});

test("customers and bookings go in from their templates, and a late clash is shown by row", async ({
  page,
  staff,
  date,
  expectedStatuses,
}) => {
  async function preview(list, row) {
    await page.goto(`/admin/${list}`);
    await follow(page, "Import");
    await expect(page).toHaveURL(/import$/);
    const template = await page.request.get(
      await page.getByRole("link", { name: "Download Template" }).getAttribute("href"),
    );
    const buffer = Buffer.from(`${await template.text()}${row}`);
    await page.getByLabel("File").setInputFiles({ name: "sample.csv", mimeType: "text/csv", buffer });
    await press(page, "Preview");
    await expect(page.getByRole("row").last()).toContainText("Sample Imported");
    await expectAccessible(page);
  }
  const { name } = (await staff.get("drivers/1")).body;
  const trip = (time) => `Sample Imported,6000000078,imported@example.com,${date},${time},2 hours,,,Saket,,${name}`;

  await preview("customers", "Sample Imported,6000000078");
  await press(page, "Import Customers");
  await expect(toast(page)).toContainText("1 new, 0 updated");

  await preview("bookings", trip("10 am"));
  await staff.bookForCaller({ date });
  expectedStatuses.push(409);
  await press(page, "Import Bookings");
  await expect(page.getByRole("row").last()).toContainText(/2.*driver.*already booked/);

  await preview("bookings", trip("6.30 pm"));
  await page.getByLabel("Email confirmations").check();
  await press(page, "Import Bookings");
  await expect(toast(page)).toContainText("1 new, 0 already booked");
  expect((await staff.get("admin/mail", { search: "imported@example.com" })).body.items).toContainEqual(
    expect.objectContaining({ recipient: "imported@example.com" }),
  );
});
