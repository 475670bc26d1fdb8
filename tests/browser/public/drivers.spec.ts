import { OWNER } from "../../support/api-client.ts";
import { newEditor } from "../../support/cms-client.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { expect, expectAccessible, fill, follow, newCustomer, openHydrated, PHONE, press, test } from "../fixtures.ts";

const names = (page) => page.getByRole("article").getByRole("heading");

test("filters apply as they change, live in the address, and reset", async ({ page }) => {
  await openHydrated(page, "/drivers");
  await expect(page.getByRole("link", { name: "Reset" })).toHaveCount(0);

  await page.getByLabel("Name or Language").pressSequentially("HINDI");
  await page.getByLabel("Vehicle Type").selectOption("SUV");
  await page.getByLabel("Max Hourly Rate").selectOption("Up to ₹380");
  await expect(page).toHaveURL("/drivers?search=HINDI&vehicleType=SUV&maxRate=380");
  await expect(names(page)).toHaveText(["Rajesh Kumar", "Harpreet Singh"]);

  await openHydrated(page, page.url());
  await page.getByLabel("City").selectOption("Mumbai");
  await expect(page.getByRole("heading", { name: "No drivers found" })).toBeVisible();

  await follow(page, "Reset");
  await expect(names(page)).toHaveCount(6);
  await expect(page.getByLabel("Name or Language")).toHaveValue("");
  await expect(page.getByLabel("City")).toHaveValue("");
});

test("cards cut long vehicle lists short, and an unavailable driver cannot be booked", async ({ page }) => {
  await page.goto("/drivers");
  await expect(page.getByRole("article", { name: "Harpreet Singh" }).getByRole("listitem")).toHaveText([
    "SUV",
    "Van",
    "Minivan",
    "+2 more",
  ]);
  for (const path of ["/drivers", "/book/6"]) {
    await page.goto(path);
    await expect(page.getByRole("button", { name: "Currently Unavailable" })).toBeDisabled();
  }
});

test("a wanted time hides busy drivers, carries into the form, and is there on the way back", async ({
  page,
  product,
  date,
}) => {
  await (await newCustomer(product)).book({ date });
  await openHydrated(page, "/drivers");

  await fill(page, { "Free on Date": date, "From Time": "11:00" });
  await expect(page).toHaveURL(/startTime=11/);
  await expect(names(page)).toHaveText(["Priya Deshmukh", "Manjunath Gowda", "Karthik Raman", "Harpreet Singh"]);
  await follow(page.getByRole("article").first(), "Book Now");
  await expect(page.getByLabel("Start Time")).toHaveValue("11:00");

  await follow(page, "Back");
  await expect(page.getByLabel("Free on Date")).toHaveValue(date);
});

test("a bad filter is named and the rest still apply", async ({ page, expectedStatuses }) => {
  expectedStatuses.push(400);
  await page.goto("/drivers?city=Delhi&date=2001-01-01&maxRate=cheap&page=x");

  await expect(page.getByLabel("Free on Date")).toHaveAccessibleDescription("Date cannot be earlier than today.");
  await expect(page.getByLabel("Max Hourly Rate")).toHaveAccessibleDescription("Choose a rate from the list.");
  await expect(names(page)).toHaveText(["Rajesh Kumar"]);
});

test("an unknown driver has a page that says so", async ({ page, expectedStatuses }) => {
  expectedStatuses.push(404);
  for (const id of ["99", "abc", "99999999999999999999"]) {
    expect((await page.goto(`/book/${id}`)).status()).toBe(404);
    await expect(page.getByRole("heading", { name: "Driver Not Found" })).toBeVisible();
  }
  await follow(page, "Browse All Drivers");
  await expect(names(page)).toHaveCount(6);
});

test("a city has a page for as long as it is served, with its tariff, its drivers and an editor's text", async ({
  page,
  product,
}) => {
  const [desk, city, path] = [await product.api.logIn(OWNER), "नवी मुंबई", encodeURI("/drivers-in/नवी-मुंबई")];
  const driver = (await desk.post("admin/drivers", { ...DRIVER, name: "Only Here", city })).body;
  const local = { city, tripType: "local", packageHours: 4, packagePaise: 777_00, extraHourPaise: 80_00 };
  const tariff = (await desk.post("admin/tariffs", local)).body;
  const blocks = [{ __component: "blocks.text", content: "<p>{brand} knows Palm Beach Road.</p>" }];
  await (await newEditor(product)).publishPage({ title: city, path: `/drivers-in/${city}`, blocks });

  await page.setViewportSize(PHONE);
  await page.goto("/drivers");
  await follow(page, `Drivers in ${city}`);
  await expect(page).toHaveURL(path);
  await expect(page).toHaveTitle(`Hire a Driver in ${city} | DriveSaathi`);
  await expect(names(page)).toHaveText(["Only Here"]);
  await expect(page.getByRole("region", { name: `Tariff in ${city}` })).toContainText("₹777");
  await expect(page.getByText("DriveSaathi knows Palm Beach Road.")).toBeVisible();
  expect(JSON.parse(await page.locator("script[type='application/ld+json']").textContent()).areaServed.name).toBe(city);
  await expectAccessible(page);
  expect(await (await page.request.get("/sitemap.xml")).text()).toContain(`${path}</loc>`);
  await press(page, "See Price");
  await expect(page.getByLabel("City")).toHaveValue(city);

  await desk.send("DELETE", `admin/tariffs/${tariff.id}`);
  await desk.put(`admin/drivers/${driver.id}/retired`, { retired: true });
  await page.goto(path);
  await expect(page).toHaveURL("/");
  await page.goto("/drivers-in/MUMBAI");
  await expect(page).toHaveURL("/drivers-in/mumbai");
});
