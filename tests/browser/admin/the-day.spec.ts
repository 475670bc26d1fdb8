import { DRIVER } from "../../support/sample-driver.ts";
import { expect, expectAccessible, fill, openHydrated, staffTest as test } from "../fixtures.ts";

test("the schedule refreshes without disturbing anyone, owns up when it cannot, and free time starts a booking", async ({
  page,
  staff,
  date,
  fragileSite,
  expectedStatuses,
}) => {
  expectedStatuses.push(503);
  const { id: driverId } = (await staff.post("admin/drivers", { ...DRIVER, name: "Sample Watched", city: "Pune" }))
    .body;
  const schedule = `/admin/schedule?date=${date}&search=Watched`;
  const freeFrom = (time) => page.getByRole("link", { name: `Book Sample Watched from ${time}` });
  // Playwright's own clock replaces Date, which the zoned dates extend.
  await page.addInitScript(() => {
    const { setInterval } = window;
    window.setInterval = (work, everyMs) => setInterval(work, everyMs === 30_000 ? 1000 : everyMs);
  });
  await openHydrated(page, fragileSite.url + schedule);
  await page.getByRole("button", { name: "Pause updates" }).waitFor();
  await fill(page, { Search: "half typed" });

  const { id } = (await staff.bookForCaller({ driverId, date })).body;
  const bar = page.getByRole("link", { name: /^Sample Caller.*from Gate 2, Saket/ });
  await expect(bar).toBeVisible();
  await expect(page.getByLabel("Search")).toBeFocused();
  await expect(page.getByLabel("Search")).toHaveValue("half typed");

  await page.getByRole("region", { name: "Timeline" }).focus();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(freeFrom("13:00")).toBeFocused();
  await expect(freeFrom("13:00")).toHaveAttribute(
    "href",
    `/admin/bookings/new?driverId=${driverId}&date=${date}&startTime=13:00`,
  );

  fragileSite.service.set("down");
  await expect(page.getByText(/^Not updated since .* Still trying/)).toBeVisible();
  await expect(bar).toBeVisible();
  fragileSite.service.set("up");
  await expect(page.getByText("Not updated since")).toBeHidden();
  await expect(freeFrom("13:00")).toBeFocused();

  const cookies = await page.context().cookies();
  await page.context().clearCookies();
  await expect(page.getByText("Your login has ended.")).toBeVisible();
  await expectAccessible(page);
  await page.context().addCookies(cookies);

  const { x, y, width, height } = await page.locator("svg.bars").boundingBox();
  await page.mouse.click(x + (width * 17.7) / 24, y + height / 2);
  await expect(page).toHaveURL(new RegExp(`new\\?driverId=${driverId}&date=${date}&startTime=17:30$`));
  await staff.post(`admin/bookings/${id}/cancel`, { reason: "Sample" });
  await staff.put(`admin/drivers/${driverId}/retired`, { retired: true });
});
