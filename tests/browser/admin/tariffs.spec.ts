import { ok } from "../../support/money-desk.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { LOCAL } from "../../support/sample-tariffs.ts";
import {
  expect,
  expectAccessible,
  fill,
  follow,
  openHydrated,
  PHONE,
  press,
  staffTest as test,
  toast,
} from "../fixtures.ts";

const city = "Sample Nagar";

test.beforeEach(({ expectedStatuses }) => expectedStatuses.push(400, 409));

test.afterEach(async ({ staff }) => {
  for (const { id } of (await ok(staff.get("admin/drivers", { city }))).items)
    await ok(staff.put(`admin/drivers/${id}/retired`, { retired: true }));
  for (const tariff of (await ok(staff.get("tariffs"))).items)
    if (tariff.city === city) await ok(staff.send("DELETE", `admin/tariffs/${tariff.id}`));
});

test("an owner types a city's tariffs, sees what they charge, and visitors get the card", async ({ page, staff }) => {
  const [dialog, cards] = [page.getByRole("dialog"), page.getByRole("region", { name: city })];
  await openHydrated(page, "/admin/tariffs/new");
  await expect(page.getByLabel("Daily Rate")).toBeHidden();
  await fill(page, { City: city, "Package Hours": "4", "Package Price (₹)": "500", "Extra Hour (₹)": "80" });
  await expect(page.getByLabel("Sample trips")).toContainText(/6 hours from 10 AM₹660.*70 minutes late₹620/);
  await fill(page, { "Band 1 From": "22:00", "Band 1 Adds (₹)": "150" });
  await press(page, "Save Tariff");
  await expect(page.getByLabel("Band 1 Until")).toBeFocused();
  await fill(page, { "Band 1 From": "10:00", "Band 1 Until": "06:00" });
  await expect(dialog).toContainText("A night band covers midday");
  await fill(page, { "Band 1 From": "22:00" });
  await expect(dialog).not.toContainText("A night band covers midday");
  await expect(page.getByLabel("Sample trips")).toContainText("4 hours from 10 PM₹650");
  await expectAccessible(page);
  await press(page, "Save Tariff");
  await expect(cards).toContainText(`You have no drivers in ${city}`);
  await expect(cards).toContainText("Nobody can book one-way or outstation trips");

  await follow(page, `Copy Local, ${city}`);
  await fill(page, { "Package Price (₹)": "550", "Return Fare (₹)": "100" });
  await dialog.getByLabel("Local").check();
  await press(page, "Save Tariff");
  await expect(dialog).toContainText(`${city} already has its local tariff`);
  await dialog.getByLabel("One-way").check();
  await press(page, "Save Tariff");
  await expect(cards).toContainText("Nobody can book outstation trips");
  await expectAccessible(page);

  await follow(page, `Edit Local, ${city}`);
  await fill(page, { "Package Price (₹)": "520" });
  await ok(staff.post("admin/tariffs", { ...LOCAL, city, extraHourPaise: 90_00 }));
  await press(page, "Save Tariff");
  await expect(dialog).toContainText("Someone else changed this to “90”.");
  await expect(page.getByLabel("Sample trips")).toContainText("6 hours from 10 AM₹700");
  await press(page, "Save Tariff");
  await follow(page, `Remove One-way, ${city}`);
  await press(page, "Remove Tariff");
  await expect(toast(page)).toContainText("Tariff Removed");

  const publicCard = async () => (await page.request.get("/tariff")).text();
  expect(await publicCard()).not.toContain(city);
  await ok(staff.post("admin/drivers", { ...DRIVER, city, phone: "" }));
  await expect.poll(publicCard).toContain(city);
  await page.setViewportSize(PHONE);
  await page.goto("/faq");
  await expect(page.locator("main")).toContainText("In a city on our Tariff page");
  await follow(page.locator("footer"), "Tariff");
  await expect(cards.getByRole("definition")).toHaveText(["₹520", "₹90", "₹150"]);
  await expect(cards.getByRole("link")).toHaveAttribute("href", "/book?city=Sample+Nagar&tripType=local");
  await expectAccessible(page);
});

test("staff reprice a tariff booking, and are told when leave hands it on", async ({ page, staff, date }) => {
  await ok(staff.post("admin/tariffs", { ...LOCAL, city }));
  const hire = (name) =>
    ok(staff.post("admin/drivers", { ...DRIVER, name, city, phone: "", hourlyRatePaise: 0, dailyRatePaise: 0 }));
  const first = await hire("Sample First");
  const { id } = await ok(staff.bookForCaller({ driverId: undefined, city, date }));
  await hire("Sample Second");
  const bill = page.getByRole("region", { name: "Bill", exact: true });

  await openHydrated(page, `/admin/bookings/${id}/bill/price`);
  await press(page, "Agree Price");
  await expect(page.getByLabel("Agreed Price (₹)")).toHaveAccessibleDescription(/Enter an amount/);
  await fill(page, { "Agreed Price (₹)": "450" });
  await press(page, "Agree Price");
  await follow(page, "Add a Line");
  await fill(page, { "What It Is For": "Car wash", "Amount (₹)": "120" });
  await press(page, "Add Line");
  await expect(bill).toContainText(/Total₹570.*Agreed at ₹450, in place of ₹500/);
  await expectAccessible(page);
  await follow(page, "Change the Agreed Price");
  await press(page, "Go Back to ₹500");
  await follow(page, "Remove “Car wash”, ₹120");
  await press(page, "Remove Line");
  await expect(bill).toContainText("Total₹500");

  await openHydrated(page, `/admin/drivers/${first.id}/edit?city=${city}`);
  await expect(page.getByLabel("Hourly Rate")).toBeEmpty();
  await press(page, "Save Driver");
  await expect(page.getByRole("row", { name: "Sample First" })).toContainText("Tariff");
  await openHydrated(page, `/admin/drivers/${first.id}/time-off`);
  await fill(page, { "First Day": date });
  await press(page, "Add Time Off");
  await expect(toast(page)).toContainText(`1 booking has gone to another driver: ${id.slice(0, 8)} to Sample Second`);
  await expect(page.getByRole("row", { name: "Sample Second" })).toBeVisible();
  await ok(staff.onBill(id, "cancel", { reason: "Sample" }));
});
