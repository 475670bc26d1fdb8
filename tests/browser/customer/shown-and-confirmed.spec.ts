import { randomUUID } from "node:crypto";
import { OWNER } from "../../support/api-client.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import {
  expect,
  fill,
  fillTrip,
  follow,
  openBeforeScripts,
  press,
  test,
  toast,
  withAndWithoutJavaScript,
} from "../fixtures.ts";

const price = (page) => page.getByRole("status", { name: "Price" });

async function chooseFiveDays(page, date) {
  await fillTrip(page, date, "10:00");
  await page.getByLabel("Daily").check();
  await page.getByLabel("Duration").selectOption("5");
}

async function leaveDailyDraft(page, date) {
  await chooseFiveDays(page, date);
  await press(page, "Confirm Booking");
  await expect(page).toHaveURL(/login/);
}

/** A driver whose days no other test wants, at ₹500 an hour and ₹3,000 a day. */
const withDriver = test.extend({
  driver: async ({ product }, use) => {
    const desk = await product.api.logIn(OWNER);
    const details = { ...DRIVER, name: `Sample ${randomUUID().slice(0, 8)}` };
    const {
      status,
      body: { id },
    } = await desk.post("admin/drivers", details);
    expect(status).toBe(201);
    await use({
      id,
      details,
      desk,
      bookings: async () => (await desk.get("admin/bookings", { driverId: id })).body.items,
    });
    await desk.put(`admin/drivers/${id}/retired`, { retired: true });
  },
});

withAndWithoutJavaScript(({ open }) => {
  withDriver(
    "New Booking asks again when the time or the price is not the one listed",
    async ({ page, staff: _, driver, date, expectedStatuses }) => {
      expectedStatuses.push(409);
      await open(page, "/admin/bookings/new");
      await fillTrip(page, date, "09:00");
      await fill(page, { "Caller's Name": "Sample Caller", "Mobile Number": "6000000002" });
      await page.getByLabel("Duration").selectOption("2 hours");
      await press(page, "Find Drivers");
      await page.getByLabel(driver.details.name).check();

      await fill(page, { "Start Time": "17:00" });
      await page.getByLabel("Duration").selectOption("6 hours");
      await press(page, "Confirm Booking");
      await expect(toast(page)).toContainText("the time has changed");
      await expect(page.getByRole("heading", { name: /5:00 PM to 11:00 PM/ })).toBeVisible();
      expect(await driver.bookings()).toEqual([]);

      await driver.desk.put(`admin/drivers/${driver.id}`, { ...driver.details, hourlyRatePaise: 600_00 });
      await press(page, "Confirm Booking");
      await expect(toast(page)).toContainText(/Please Confirm.*₹3,600/);
      await expect(page.getByLabel(driver.details.name)).toHaveAccessibleName(/₹3,600/);
      expect(await driver.bookings()).toEqual([]);

      await press(page, "Confirm Booking");
      await expect(toast(page)).toContainText("Booking Confirmed!");
      expect(await driver.bookings()).toMatchObject([
        {
          contactName: "Sample Caller",
          pickupLocation: "Gate 2, Saket",
          startsAt: `${date}T11:30:00.000Z`,
          duration: 6,
          totalPaise: 3600_00,
        },
      ]);
    },
  );

  test("the listing's hours are not read as a draft's days", async ({ page, date }) => {
    for (const query of [`date=${date}&duration=5`, "duration=5"]) {
      await open(page, `/book/3?${query}`);
      await leaveDailyDraft(page, date);
      await open(page, `/drivers?${query}`);
      await follow(page.getByRole("article", { name: "Manjunath Gowda" }), "Book Now");
      await expect(price(page), query).toContainText("5 hours × ₹450₹2,250");
      await expect(page.getByLabel("Pickup Location")).toHaveValue("Gate 2, Saket");
    }
  });
});

test("Book Again copies its booking, and not a draft", async ({ page, customer, date }) => {
  const { id } = (await customer.book({ driverId: 3, date, pickupLocation: "The earlier place" })).body;
  const cookies = await page.context().cookies();
  await page.context().clearCookies();
  await page.goto("/book/3");
  await leaveDailyDraft(page, date);
  await page.context().addCookies(cookies);

  await page.goto(`/book/3?again=${id}`);
  await expect(price(page)).toContainText("3 hours × ₹450");
  await expect(page.getByLabel("Pickup Location")).toHaveValue("The earlier place");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test.beforeEach(({ expectedStatuses }) => expectedStatuses.push(409));

  withDriver(
    "a total that was not on show is shown before it is booked",
    async ({ page, customer: _, driver, date }) => {
      await page.goto(`/book/${driver.id}`);
      await chooseFiveDays(page, date);
      await press(page, "Confirm Booking");
      await expect(toast(page)).toContainText(/Please Confirm.*₹15,000/);
      await expect(price(page)).toContainText("₹15,000");
      expect(await driver.bookings()).toEqual([]);

      await press(page, "Confirm Booking");
      await expect(page.getByRole("article")).toContainText("₹15,000");
    },
  );

  withDriver("so is a night charge", async ({ page, customer: _, driver, date }) => {
    const firm = (await driver.desk.get("firm")).body;
    await driver.desk.put("admin/firm", { ...firm, nightChargePaise: 200_00 });
    try {
      await page.goto(`/book/${driver.id}`);
      await fillTrip(page, date, "23:00");
      await press(page, "Confirm Booking");
      await expect(price(page)).toContainText(/Night charge.*₹700/);
      expect(await driver.bookings()).toEqual([]);

      await press(page, "Confirm Booking");
      await expect(page.getByRole("article")).toContainText("₹700");
    } finally {
      await driver.desk.put("admin/firm", firm);
    }
  });
});

withDriver(
  "a form confirmed before its scripts arrive shows the total first",
  async ({ page, customer: _, driver, date, expectedStatuses }) => {
    expectedStatuses.push(409);
    const letScriptsIn = await openBeforeScripts(page, `/book/${driver.id}`);
    await chooseFiveDays(page, date);
    await page.getByRole("button", { name: "Confirm Booking" }).click({ noWaitAfter: true });
    await expect(price(page)).toContainText("₹15,000");
    expect(await driver.bookings()).toEqual([]);

    await letScriptsIn();
    await press(page, "Confirm Booking");
    await expect(page.getByRole("article")).toContainText("₹15,000");
  },
);

withDriver(
  "posts that name no total, or the rates in its place, work as they did",
  async ({ page, staff: _, driver, date }) => {
    const trip = {
      date,
      bookingType: "hourly",
      duration: 2,
      pickupLocation: "Saket",
      dropoffLocation: "Airport",
      phone: "6000000002",
    };
    const statusOf = async (path, form) =>
      (await page.request.post(path, { form: { ...trip, ...form }, maxRedirects: 0 })).status();
    const caller = { contactName: "Sample Caller", chosenDriver: driver.id, startTime: "14:00" };

    expect(await statusOf(`/book/${driver.id}`, { startTime: "08:00", hourlyRatePaise: 1 })).toBe(409);
    expect(await statusOf(`/book/${driver.id}`, { startTime: "08:00" })).toBe(302);
    expect(await statusOf("/admin/bookings/new", { ...caller, [`rate${driver.id}`]: 1 })).toBe(409);
    expect(await statusOf("/admin/bookings/new", caller)).toBe(302);
    expect(await driver.bookings()).toHaveLength(2);
  },
);

/** As Chrome's translation does: each text node gives way to elements of its own, and so does any that appears later. */
function translatePage() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((each) => !each.parentElement.closest("font, script, textarea, option")))
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  };
  translate();
  new MutationObserver(translate).observe(document, { childList: true, subtree: true });
}

withDriver(
  "a translated page keeps what was typed before its scripts arrived, and its total stays true",
  async ({ context, customer: _, driver, date }) => {
    // Not the usual page, which fails a test on the mismatch that React reports.
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const letScriptsIn = await openBeforeScripts(page, `/book/${driver.id}`);
    await page.evaluate(translatePage);
    await chooseFiveDays(page, date);
    await page.getByLabel("Special Requests").fill("Two bags");
    await letScriptsIn();

    await expect(price(page)).toContainText(/5 days × ₹3,000₹15,000.*A day is 24 hours/);
    await expect(page.getByLabel("Special Requests")).toBeFocused();
    expect(errors.join()).toContain("React error #423");

    await page.getByLabel("Hourly").check();
    await page.getByLabel("Duration").selectOption("8");
    await expect(price(page)).toContainText("8 hours × ₹500₹4,000");
    await expect(price(page)).not.toContainText("A day is 24 hours");
    await press(page, "Confirm Booking");
    await expect(page).toHaveURL("/bookings");
    expect(await driver.bookings()).toMatchObject([
      { pickupLocation: "Gate 2, Saket", specialRequests: "Two bags", totalPaise: 4000_00 },
    ]);
  },
);
