import { OWNER, PASSWORD } from "../../support/api-client.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import {
  test as base,
  countActions,
  expect,
  expectAccessible,
  fill,
  follow,
  newCustomer,
  openHydrated,
  PHONE,
  press,
  toast,
  withAndWithoutJavaScript,
} from "../fixtures.ts";

let citiesTaken = 0;

const test = base.extend({
  /** A city of the test's own, with two drivers. */
  town: async ({ product, request }, use) => {
    const desk = await product.api.logIn(OWNER);
    const city = `Sample Town ${process.pid}-${++citiesTaken}`;
    const [drivers, tariffs] = [[], []];
    for (const name of ["Sample One", "Sample Two"])
      drivers.push((await desk.post("admin/drivers", { ...DRIVER, name, city, phone: null })).body);
    await expect.poll(async () => (await request.get("/")).text()).toContain(city);
    const setTariff = async (tripType, more) => {
      const tariff = { city, tripType, packageHours: 4, packagePaise: 500_00, extraHourPaise: 80_00, ...more };
      tariffs.push((await desk.post("admin/tariffs", tariff)).body.id);
    };
    const bookings = async () => (await desk.get("admin/bookings", { city })).body.items;
    await use({ desk, city, drivers, setTariff, bookings });
    for (const { id } of await bookings()) await desk.post(`admin/bookings/${id}/cancel`, { reason: "Sample" });
    for (const id of new Set(tariffs)) await desk.send("DELETE", `admin/tariffs/${id}`);
    for (const { id } of drivers) await desk.put(`admin/drivers/${id}/retired`, { retired: true });
  },
});

const price = (page) => page.getByRole("status", { name: "Price" });
const newNumber = () => `61${String(process.pid).padStart(6, "0").slice(-6)}${String(citiesTaken).padStart(2, "0")}`;

test("a returning customer books tomorrow's driver from the home page in six actions", async ({
  page,
  customer,
  town,
  date,
}) => {
  await town.setTariff("local");
  const earlier = { city: town.city, date, startTime: "10:00", bookingType: "hourly", duration: 4 };
  await customer.post("bookings", { ...earlier, pickupLocation: "12 Sample Lane", phone: newNumber() });
  await page.setViewportSize(PHONE);
  const actions = await countActions(page);

  await page.goto("/");
  await page.getByLabel("City").selectOption(town.city);

  await page.getByLabel("Duration").selectOption("6 hours");
  await page.getByLabel("Tomorrow").check();
  await fill(page, { "Start Time": "10:00" });
  await press(page, "See Price");
  await expect(price(page)).toContainText(/Total.*₹660/);
  await expect(price(page).getByText("Total")).toBeInViewport();
  await expectAccessible(page);
  await press(page, "Confirm Booking");

  await expect(toast(page)).toContainText("Booking Confirmed!");
  expect(actions.size).toBe(6);
  expect((await town.bookings())[0]).toMatchObject({
    anyDriver: true,
    duration: 6,
    totalPaise: 660_00,
    pickupLocation: "12 Sample Lane",
    dropoffLocation: "",
  });
});

withAndWithoutJavaScript(({ open, javaScriptEnabled }) => {
  test("/book offers the earliest start when nobody is free, and asks again when the price moves", async ({
    page,
    customer: _,
    town,
    date,
    expectedStatuses,
  }) => {
    expectedStatuses.push(409);
    const { desk, city } = town;
    await town.setTariff("local");
    await town.setTariff("one_way", { returnFarePaise: 100_00 });
    const trip = { city, date, startTime: "10:00", bookingType: "hourly", duration: 4, pickupLocation: "Sample Lane" };
    for (const contactName of ["First", "Second"])
      await desk.post("admin/bookings", { ...trip, contactName, phone: newNumber() });

    await open(page, `/book?${new URLSearchParams({ city, date, startTime: "11:00", duration: 1 })}`);
    await expect(price(page)).toContainText(/₹500.*shortest hire here is 4 hours.*No driver is free/);

    await expect(page.getByLabel("Dropoff Location")).toBeHidden();
    await page.getByLabel("One-way").check();
    await fill(page, { "Pickup Location": "Kothrud", "Dropoff Location": "Airport" });
    if (javaScriptEnabled) await expect(price(page)).toContainText("₹600");
    await page.getByRole("button", { name: /^Start .* at 2:00 PM$/ }).click();
    await expect(page.getByText("confirm to book for ₹600")).toBeVisible();

    await town.setTariff("one_way", { returnFarePaise: 150_00 });
    await press(page, "Confirm Booking");
    await expect(toast(page)).toContainText(/Please Confirm.*₹650/);
    await press(page, "Confirm Booking");
    await expect(toast(page)).toContainText("Booking Confirmed!");
    expect(await town.bookings()).toMatchObject([
      { tripType: "one_way", startsAt: `${date}T08:30:00.000Z`, dropoffLocation: "Airport", totalPaise: 650_00 },
      {},
      {},
    ]);
  });
});

test("with no tariff a visitor sees whose price it is, and keeps the trip through the login", async ({
  page,
  product,
  town,
}) => {
  const { account } = await newCustomer(product);
  await openHydrated(page, `/book?${new URLSearchParams({ city: town.city })}`);
  await expect(price(page)).toContainText(/₹1,000.*With Sample One/);

  await page.getByLabel("Outstation").check();
  await page.getByLabel("Days").selectOption("2 days");
  await fill(page, { "Pickup Location": "Kothrud" });
  await press(page, "Confirm Booking");
  await fill(page, { Email: account.email, Password: PASSWORD });
  await press(page, "Login");
  await expect(page.getByText("Not booked yet")).toBeVisible();
  await press(page, "Confirm Booking");

  await expect(toast(page)).toContainText("Your booking with Sample One");
  expect(await town.bookings()).toMatchObject([
    { bookingType: "daily", duration: 2, pickupLocation: "Kothrud", totalPaise: 2 * DRIVER.dailyRatePaise },
  ]);
});

test("staff book a new caller in seven actions and the same caller again in three, and end on telling both sides", async ({
  page,
  staff: _,
  town,
}) => {
  await town.setTariff("local");
  const phone = newNumber();
  const actions = await countActions(page);

  await openHydrated(page, "/admin/bookings");
  await follow(page, "New Booking");
  await expect(page.getByLabel("Mobile Number")).toBeFocused();
  await page.keyboard.type(phone);
  await page.keyboard.press("Enter");
  await page.keyboard.type("Sample Caller");
  await expect(page.getByText("A new caller.")).toBeVisible();
  await page.getByLabel("City").selectOption(town.city);
  await fill(page, { "Pickup Location": "12 Sample Lane" });
  await page.getByLabel("Duration").selectOption("5 hours");
  await press(page, "Confirm Booking");
  const dialog = page.getByRole("dialog", { name: "Tell Both Sides" });
  await expect(dialog.getByRole("link", { name: /^WhatsApp the (Driver|Customer)$/ })).toHaveCount(2);
  expect(actions.size).toBe(7);

  actions.clear();
  await follow(dialog, "Next Call");
  await page.getByLabel("Mobile Number").fill(`0${phone.slice(0, 5)} ${phone.slice(5)}`);
  await expect(page.getByText("Already booked", { exact: true })).toBeVisible();
  await expectAccessible(page);
  await press(page, "Confirm Booking");
  await expect(dialog).toContainText("Sample Two");
  expect(actions.size).toBe(3);

  const trip = { contactName: "Sample Caller", pickupLocation: "12 Sample Lane", duration: 5, totalPaise: 580_00 };
  expect(await town.bookings()).toMatchObject([trip, trip]);
});

test("the desk repeats a named driver's booking at an agreed price, and a mistyped number leaves nothing behind", async ({
  page,
  staff: _,
  town,
  date,
}) => {
  const [phone, { id: driverId }] = [newNumber(), town.drivers[1]];
  const trip = {
    date,
    startTime: "10:00",
    bookingType: "hourly",
    duration: 3,
    pickupLocation: "Saket",
    dropoffLocation: "Airport",
  };
  const { body } = await town.desk.post("admin/bookings", { ...trip, driverId, contactName: "Sample Caller", phone });

  await openHydrated(page, "/admin/bookings/new");
  await fill(page, { "Mobile Number": phone });
  await expect(page.getByLabel("Caller's Name")).toHaveValue("Sample Caller");
  await fill(page, { "Pickup Location": "Typed by hand", "Mobile Number": "6999999999" });
  await expect(page.getByLabel("Caller's Name")).toHaveValue("");
  await expect(page.getByLabel("Pickup Location")).toHaveValue("Typed by hand");

  await openHydrated(page, `/admin/bookings/new?again=${body.id}`);
  await page.getByLabel("Gearbox").selectOption("Automatic");
  await expect(page.getByText("Is not listed for this car: Automatic")).toBeVisible();
  await fill(page, { "Mobile Number": "6999999999" });
  await expect(page.getByLabel("Caller's Name")).toHaveValue("");
  await expect(page.getByLabel("Pickup Location")).toHaveValue("Saket");

  await openHydrated(page, `/admin/bookings/new?again=${body.id}`);
  await expect(page.getByRole("radio", { name: /^Sample Two.*₹1,500/ })).toBeChecked();
  await fill(page, { "Agreed Price (₹)": "1,200" });
  await press(page, "Confirm Booking");
  await expect(toast(page)).toContainText("with Sample Two, for ₹1,200");
  expect((await town.bookings())[0]).toMatchObject({ anyDriver: false, duration: 3, dropoffLocation: "Airport" });
});

test("Enter does nothing at the desk while the price is on its way", async ({ page, staff: _, town, date }) => {
  const { city } = town;
  const trip = { city, date, startTime: "10:00", bookingType: "hourly", duration: 4, pickupLocation: "Sample Lane" };
  for (const contactName of ["First", "Second"])
    await town.desk.post("admin/bookings", { ...trip, contactName, phone: newNumber() });
  await openHydrated(page, `/admin/bookings/new?${new URLSearchParams({ city, date, startTime: "10:00" })}`);
  await expect(page.getByRole("button", { name: /^Start / })).toBeVisible();

  await page.route("**/new/price?*", () => {});
  await fill(page, { "Start Time": "20:00" });
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Start Time")).toHaveValue("20:00");
});

test("a caller moves a trip at an agreed price, and is offered no other length or place", async ({
  page,
  town,
  date,
}) => {
  const { desk, city } = town;
  const { id } = (await desk.bookForCaller({ driverId: undefined, city, date, agreedPaise: 1200_00 })).body;
  await page.goto(`${(await desk.get(`admin/bookings/${id}`)).body.guestUrl}/move`);
  await expect(page.getByRole("dialog")).toContainText("Its price was agreed at ₹1,200");
  await expect(page.getByLabel(/Duration|Location/)).toHaveCount(0);
  await fill(page, { "Start Time": "15:00" });
  await press(page.getByRole("dialog"), "Move Booking");
  await expect(toast(page)).toContainText("Booking Moved");
  expect(await town.bookings()).toMatchObject([{ duration: 3, dropoffLocation: "Terminal 3", totalPaise: 1200_00 }]);
});
