import { OWNER } from "../../support/api-client.ts";
import { ok } from "../../support/money-desk.ts";
import { expect, expectAccessible, fill, follow, openHydrated, press, test, toast } from "../fixtures.ts";

test.use({ viewport: { width: 360, height: 640 } });

test("a driver is on the first screen, at the tariff's price, with the filters folded away", async ({
  page,
  product,
}) => {
  const desk = await product.api.logIn(OWNER);
  const city = "Sampleganj";
  const tariff = await ok(
    desk.post("admin/tariffs", {
      city,
      tripType: "local",
      packageHours: 4,
      packagePaise: 500_00,
      extraHourPaise: 110_00,
    }),
  );
  const driver = await ok(
    desk.post("admin/drivers", {
      name: "राजेश कुमार",
      age: 40,
      city,
      experienceYears: 9,
      available: true,
      languages: [],
      vehicleTypes: ["SUV"],
      gearboxes: [],
    }),
  );
  try {
    await openHydrated(page, "/drivers");
    await expect(page.getByLabel("City")).toBeHidden();
    await expect(page.getByRole("article").first().getByText("/ hour")).toBeInViewport({ ratio: 1 });

    await page.locator("main summary").press("Enter");
    await page.getByLabel("City").selectOption(city);
    await press(page, "Apply Filters");
    await expect(page.locator("main summary")).toHaveText("Filters 1 on");
    await expect(page.getByRole("article")).toContainText(/^राकु.*₹500 \/ 4 hours then ₹110 \/ hour(?!.*day)/);
    await expect(page.getByRole("link", { name: "Book Now" })).toBeInViewport();
    await expect(page.getByRole("link", { name: "Any driver will do" })).toHaveAttribute("href", `/book?city=${city}`);
    await expectAccessible(page);
  } finally {
    await ok(desk.put(`admin/drivers/${driver.id}/retired`, { retired: true }));
    await ok(desk.send("DELETE", `admin/tariffs/${tariff.id}`));
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a caller moves and cancels on their private page, with the firm's number in reach", async ({
    page,
    product,
    date,
  }) => {
    const desk = await product.api.logIn(OWNER);
    const { version, ...firm } = await ok(desk.get("firm"));
    const { id } = await ok(desk.bookForCaller({ date, tripType: "local", dropoffLocation: "" }));
    const bar = page.getByRole("navigation", { name: "Reach us" });
    await page.goto((await ok(desk.get(`admin/bookings/${id}`))).guestUrl);
    await expect(page.getByText("Local", { exact: true })).toBeVisible();
    await expect(bar).toHaveCount(0);

    try {
      await ok(desk.put("admin/firm", { ...firm, phone: "020 2612 3456" }));
      await page.reload();
      await expect(bar.getByRole("link")).toHaveText(["Call"]);
      await ok(desk.put("admin/firm", { ...firm, phone: "60000 00009" }));
      await page.reload();
      await expect(bar.getByRole("link", { name: "Call" })).toBeInViewport();
      await expect(bar.getByRole("link", { name: "WhatsApp" })).toHaveAttribute("href", "https://wa.me/916000000009");

      await page.keyboard.press("End");
      await expect(page.getByText("All rights reserved")).toBeInViewport({ ratio: 1 });
      await page.getByText("All rights reserved").hover();

      await follow(page, "Move Booking");
      await fill(page, { "Start Time": "16:00" });
      await press(page, "Move Booking");
      await expect(toast(page)).toContainText(/Booking Moved.*4:00 PM/);
      await follow(page, "Cancel Booking");
      await press(page, "Yes, Cancel Booking");
      await expect(toast(page)).toContainText("Booking Cancelled");
      await expect(page.getByRole("link", { name: "Move Booking" })).toHaveCount(0);
    } finally {
      await ok(desk.put("admin/firm", firm));
    }
  });
});
