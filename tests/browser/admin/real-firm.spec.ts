import { OWNER } from "../../support/api-client.ts";
import { productEnvironment, startProduct } from "../../support/product.ts";
import { driversCsv } from "../../support/sample-driver.ts";
import { scratchFolder } from "../../support/scratch-folder.ts";
import { startSmtpServer } from "../../support/smtp-server.ts";
import {
  test as base,
  chooseFromMenu,
  expect,
  expectAccessible,
  fill,
  follow,
  openHydrated,
  press,
  toast,
} from "../fixtures.ts";

const test = base.extend({
  product: [
    async ({ productSettings: _ }, use) => {
      const [folder, smtp] = [scratchFolder(), await startSmtpServer()];
      const product = await startProduct(
        await productEnvironment(folder.path, { SAMPLE_DATA: "false", SMTP_URL: smtp.url }),
      );
      await use({ ...product, smtp });
      await product.stop();
      await smtp.close();
      folder.remove();
    },
    { scope: "worker", timeout: 600_000 },
  ],
});

test("a firm sets up, imports its drivers, takes a phone booking, and replaces a sick driver", async ({
  page,
  product,
  date,
  expectedStatuses,
}) => {
  expectedStatuses.push(400);
  const upload = (text) =>
    page.getByLabel("File").setInputFiles({ name: "drivers.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await page.goto("/admin");
  await fill(page, { Email: OWNER.email, Password: OWNER.password });
  await press(page, "Login");
  await expect(page.getByText("Customers cannot see how to reach you")).toBeVisible();

  await openHydrated(page, "/admin/settings");
  await expect(page.getByLabel("Travel Gap")).toHaveValue("60");
  await fill(page, {
    Brand: "Sample Wheels",
    Phone: "020 0000 0000",
    Email: "desk@example.com",
    "Grievance Officer": "Sample Officer",
  });
  await press(page, "Save Settings");
  await expect(toast(page)).toContainText("Settings Saved");
  await expectAccessible(page);

  await chooseFromMenu(page, "Drivers");
  await follow(page, "Import");
  await upload(driversCsv(200).replace("60000", "12"));
  await press(page, "Preview");
  await expect(page.getByRole("row").last()).toContainText(/^2phoneEnter a 10-digit/);
  await upload(driversCsv(200));
  await press(page, "Preview");
  await expect(page.getByText("200 new, 0 updated, 0 unchanged.")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Import Drivers");
  await expect(page.getByText("Showing 1 to 24 of 200 drivers")).toBeVisible();

  await chooseFromMenu(page, "Bookings");
  await follow(page, "New Booking");
  await fill(page, { "Caller's Name": "Sample Caller", Date: date, "Start Time": "10:00" });
  await page.getByLabel("City").selectOption("Pune");
  await page.getByLabel("Duration").selectOption("3 hours");
  await press(page, "Find Drivers");
  await page.getByLabel("Sample Driver 00001").check();
  await fill(page, {
    "Mobile Number": "6100000000",
    "Email (optional)": "caller@example.com",
    "Pickup Location": "Kothrud",
    "Dropoff Location": "Airport",
  });
  await expectAccessible(page);
  await press(page, "Confirm Booking");
  await expect(page.getByRole("row").last()).toContainText(/Sample Caller.*Sample Driver 00001.*₹900/);

  await openHydrated(page, "/admin/drivers?search=Driver+00001");
  await follow(page, "Time Off");
  await fill(page, { "First Day": date, "Last Day": date, "Reason (optional)": "Sick leave" });
  await expectAccessible(page);
  await press(page, "Add Time Off");
  await expect(toast(page)).toContainText("1 booking needs another driver or another time.");
  await expect(page.getByRole("row").last()).toContainText("Driver is on leave");

  for (const view of ["week", "day"]) {
    await openHydrated(page, `/admin/schedule?date=${date}&city=Pune&view=${view}`);
    await expect(page.getByRole("row").filter({ hasText: "Sample Driver 00001" })).toContainText(
      /Sick leave.*Sample Caller/s,
    );
    await expectAccessible(page);
  }
  await page.getByRole("link", { name: /^Sample Caller/ }).click();
  await follow(page, "Replace Driver");
  await page.getByLabel("Name or Language").fill("00197");
  await press(page.getByRole("dialog"), "Find");
  await expect(page.getByRole("radio")).toHaveCount(1);
  await page.getByLabel("Sample Driver 00197").check();
  await expectAccessible(page);
  await press(page, "Replace Driver");
  await expect(page.getByRole("row").last()).toContainText(/Sample Driver 00197.*₹900ConfirmedNew job not seen/);

  const download = page.waitForEvent("download");
  await press(page, "Export CSV");
  expect(Buffer.concat(await (await (await download).createReadStream()).toArray()).toString()).toMatch(
    /^\ufeffid,.*Sample Caller.*Sample Driver 00197/s,
  );

  await page.goto("/contact");
  await expect(page.getByRole("contentinfo")).toContainText(/Sample Wheels.*020 0000 0000.*Sample Officer/);
  await fill(page, {
    "Full Name": "Sample Caller",
    "Email Address": "caller@example.com",
    "Your Message": "Thank you",
  });
  await press(page, "Send Message");

  const subjects = (email) => product.smtp.to(email).map(({ subject }) => subject.split(/:| \(| Q-/)[0]);
  await expect
    .poll(() => [subjects("caller@example.com"), subjects("desk@example.com")])
    .toEqual([
      ["Booking confirmed", "Booking changed, new driver", "We have your message"],
      ["New booking", "New contact query"],
    ]);
  const [confirmation, change] = product.smtp.to("caller@example.com");
  expect([confirmation.from.text, confirmation.attachments[0].filename]).toEqual([
    '"Sample Wheels" <desk@example.com>',
    "booking.ics",
  ]);
  expect(change.text).toMatch(/Driver: Sample Driver 00197.*₹900/s);
  expect(change.text).not.toContain("Sick");
});
