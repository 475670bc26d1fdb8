import { ok } from "../../support/money-desk.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import {
  countActions,
  expect,
  expectAccessible,
  fill,
  follow,
  openHydrated,
  press,
  staffTest,
  toast,
} from "../fixtures.ts";

const DAY_MS = 86_400_000;
const monday = Date.now() + (15 - new Date().getUTCDay()) * DAY_MS;
const dayAfterMonday = (days) => new Date(monday + days * DAY_MS).toISOString().slice(0, 10);

let crews = 0;

const test = staffTest.extend({
  /** Six drivers in a city of their own. */
  crew: async ({ staff }, use) => {
    const crew = [];
    // A retired driver's details cannot be listed again.
    const age = 30 + crews++;
    for (const [index, name] of ["Amar", "Bala", "Chetan", "Dev", "Eshan", "Farid"].entries()) {
      const driver = { ...DRIVER, name: `Sample ${name}`, age, city: "Surat", phone: `6000007${age}${index}` };
      crew.push(await ok(staff.post("admin/drivers", driver)));
    }
    await use(crew);
    for (const { id } of (await ok(staff.get("admin/series", { search: "Sample Weekly" }))).items)
      await ok(staff.post(`admin/series/${id}/end`, { from: dayAfterMonday(0) }));
    for (const { id } of (await ok(staff.get("admin/bookings", { city: "Surat", status: "confirmed" }))).items)
      await ok(staff.post(`admin/bookings/${id}/cancel`, { reason: "Sample" }));
    for (const { id } of crew) await ok(staff.put(`admin/drivers/${id}/retired`, { retired: true }));
  },
});

async function takeCall(page, phone, date) {
  await fill(page, { "Mobile Number": phone, "Caller's Name": "Sample Weekly", "Pickup Location": "Gate 2" });
  await page.getByLabel("City").selectOption("Surat");
  await page.getByLabel("Duration").selectOption("8");
  await fill(page, { Date: date, "Start Time": "09:00" });
}

test("a month of weekdays, and six drivers for an event, each take ten actions", async ({ page, crew }) => {
  const actions = await countActions(page);
  for (const [kind, phone, date, plan, confirmed] of [
    ["Every week", "6000000721", dayAfterMonday(0), /2\d trips with Sample/, /2\d trips with Sample/],
    ["6 drivers at once", "6000000722", dayAfterMonday(5), crew[5].name, "6 drivers, for ₹24,000"],
  ]) {
    await openHydrated(page, "/admin/dashboard");
    actions.clear();
    await follow(page, "Book for a Caller");
    await takeCall(page, phone, date);
    await page.getByLabel("Trip or Series").selectOption(kind);
    await expect(page.getByRole("group", { name: "Plan" })).toContainText(plan);
    await press(page, "Confirm Series");
    await expect(toast(page)).toContainText(confirmed);
    expect(actions.size).toBeLessThanOrEqual(10);
  }
  await expect(page.getByRole("link", { name: /^WhatsApp/ })).toHaveCount(7);
});

test("a company's series meets clashes, and is skipped for a day, changed and ended", async ({
  page,
  staff,
  crew: [own],
  expectedStatuses,
}) => {
  expectedStatuses.push(409);
  const company = await ok(staff.post("admin/companies", { name: "Sample Mills", discountPercent: 10 }));
  const takeDriver = (day) => ok(staff.bookForCaller({ driverId: own.id, date: dayAfterMonday(day) }));
  await takeDriver(1);
  await openHydrated(page, `/admin/bookings/new?driverId=${own.id}&companyId=${company.id}`);
  await takeCall(page, "6000000723", dayAfterMonday(0));
  await expect(page.getByRole("radio", { name: `${own.name} ₹3,600` })).toBeChecked();
  await page.getByLabel("Trip or Series").selectOption("Every week");
  await fill(page, { "Last Day": dayAfterMonday(11) });
  await press(page, "Preview Series");
  const plan = page.getByRole("group", { name: "Plan" });
  await expect(plan).toContainText("₹36,000 10 trips");
  await expect(plan.getByLabel(/Tue.* substitutes/)).toBeChecked();
  await plan.getByText("Leave out holidays").click();
  await plan.getByLabel("Fri").first().uncheck();

  await takeDriver(2);
  await press(page, "Confirm Series");
  await plan.getByLabel(/Wed.* substitutes/).uncheck();
  await expect(plan).toContainText("₹28,800 8 trips");
  await expectAccessible(page);
  await press(page, "Confirm Series");
  await expect(toast(page)).toContainText(`8 trips with ${own.name}, for ₹28,800.`);
  await expect(page.getByRole("row").filter({ hasText: own.name })).toHaveCount(7);
  const details = page.getByRole("region", { name: "Details" });
  await expect(details).toContainText(/Left outWed.*; Fri.*Sample Mills/);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Skip: Thu" }).first().click();
  await press(page, "Cancel Booking");
  await expect(details).toContainText("7 of 7 to come");

  await follow(page, "Change");
  await fill(page, { "Change From": dayAfterMonday(7), "Last Day": dayAfterMonday(12), "Start Time": "07:30" });
  await page.getByLabel("Friday").uncheck();
  await page.getByLabel("Saturday").check();
  await press(page, "Preview Changes");
  await expect(plan).toContainText("4 trips changed, 1 trip added, 1 trip cancelled.");
  await expectAccessible(page);
  await press(page, "Save Changes");
  await expect(page.getByRole("row").filter({ hasText: "7:30 AM" })).toHaveCount(5);

  await follow(page, "End");
  await page.getByLabel("No Trips From").selectOption(dayAfterMonday(8));
  await expect(page.getByLabel("No Trips From").locator(":checked")).toContainText("cancels 4 trips");
  await press(page, "End Series");
  await expect(details).toContainText("3 of 3 to come");
});
