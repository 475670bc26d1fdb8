import { CSV_HEADER, DRIVER } from "../../support/sample-driver.ts";
import { expect, expectAccessible, press, test } from "../fixtures.ts";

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
