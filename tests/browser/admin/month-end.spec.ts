import { ok } from "../../support/money-desk.ts";
import { expect, expectAccessible, fill, follow, openHydrated, press, test, toast } from "../fixtures.ts";

test("a month is closed: drivers settled, ledgers named, files fetched, locked and unlocked", async ({
  page,
  staff,
  expectedStatuses,
}) => {
  expectedStatuses.push(409);
  const advance = (requestKey) =>
    ok(staff.post("admin/drivers/5/advances", { amountPaise: 100_00, method: "cash", requestKey }));
  const fetched = async (name) =>
    (await page.request.get(await page.getByRole("link", { name }).first().getAttribute("href"))).body();
  await advance("month-end-1");
  await openHydrated(page, "/admin/finance/month-end");
  await expectAccessible(page);
  await follow(page, "Settle All Drivers");
  await fill(page, { "Reference (optional)": "Sample batch" });
  await advance("month-end-2");
  await press(page, "Mark as Settled");
  await expect(page.getByText("A driver's balance has changed").first()).toBeVisible();
  await expectAccessible(page);
  await press(page, "Mark as Settled");
  await expect(toast(page)).toContainText("Drivers Settled");
  expect(String(await fetched("Payout List (CSV)"))).toMatch(/\r\n5,.*,Sample batch\r\n/);
  expect(String(await fetched("Statement (PDF)"))).toMatch(/^%PDF/);

  await follow(page, "Month End");
  await follow(page, "Edit Ledger Names");
  await fill(page, { Cash: "Sample Till" });
  await press(page, "Save Names");
  await expect(page.getByRole("region", { name: "Ledgers in Tally" })).toContainText("Sample Till");
  for (const [step, done] of [
    ["Lock Month", "Month Locked"],
    ["Unlock Month", "Month Unlocked"],
  ]) {
    await follow(page, step);
    await press(page, step);
    await expect(toast(page)).toContainText(done);
  }
  expect(String(await (await page.request.get("/admin/finance/tally.xml")).body())).toContain("Sample Till");

  const firm = await ok(staff.get("firm"));
  for (const gstin of ["29AAAAA0000A1ZY", null]) {
    await ok(staff.put("admin/firm", { ...firm, gstin }));
    await page.reload();
    await expect(page.getByRole("link", { name: "GSTR-1 (ZIP)" })).toHaveCount(gstin ? 1 : 0);
    if (gstin) expect(String(await fetched("GSTR-1 (ZIP)"))).toMatch(/^PK.*b2cs\.csv/s);
  }
  await ok(staff.put("admin/firm", firm));

  await openHydrated(page, "/admin/finance/reports");
  await expect(page.getByRole("region", { name: "Takings" })).toContainText("in all");
  await expectAccessible(page);
  await page.getByLabel("By", { exact: true }).selectOption("Driver");
  await press(page, "Show");
  await expect(page.getByRole("status").filter({ hasText: "driver" })).toBeVisible();
  expect(String(await fetched("Export CSV"))).toContain("driver_id,driver,city,trips");
});
