import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { LANGUAGE_NAMES } from "@drivesaathi/shared/i18n/languages";
import { OWNER, PASSWORD } from "../../support/api-client.ts";
import { DRIVER, LOCAL_TARIFF } from "../../support/sample-driver.ts";
import { printedTemplates } from "../../support/text-provider.ts";
import {
  countActions,
  expect,
  expectAccessible,
  fill,
  follow,
  openHydrated,
  PHONE,
  press,
  test,
  toast,
} from "../fixtures.ts";
import { endTrip, startTrip, tap } from "../trip-steps.ts";

test.use({ withTexts: true, clockStartsAt: "2030-03-04T10:00:00+05:30", viewport: PHONE });

/** Waits for the latest text of a kind. */
async function textTo(provider, number, template) {
  const latest = () => provider.to(`+91${number}`).findLast((text) => text.template === template);
  await expect.poll(latest, `${template} to ${number}`).toBeTruthy();
  return latest();
}

const linkIn = ({ text }) => text.match(/^http\S+$/m)[0];

async function enterCode(page, provider, number) {
  await fill(page, { Code: (await textTo(provider, number, "login_code")).values[0] });
}

/** A driver who has opened their page once, on a phone of their own, and asked for texts. */
async function hire({ browser, desk }, name, number) {
  const { id } = (
    await desk.post("admin/drivers", { ...DRIVER, name, phone: number, city: "Nashik", sharePercent: 60 })
  ).body;
  const phone = await browser.newPage({ viewport: PHONE });
  await phone.goto((await desk.get(`admin/drivers/${id}`)).body.homeUrl);
  await expect(phone).toHaveURL(/\/driver$/);
  await tap(phone, "Send me my jobs");
  await expect(phone.getByRole("status")).toContainText("Saved");
  return { id, number, phone };
}

test("someone with only a phone books, is driven and is billed, while staff do nothing", async ({
  page,
  browser,
  product,
}) => {
  const { whatsApp, clock } = product;
  const desk = await product.api.logIn(OWNER);
  await desk.put("admin/firm", { ...(await desk.get("firm")).body, upiId: "sample@okbank", autoCloseHours: 1 });
  await desk.post("admin/tariffs", LOCAL_TARIFF);
  const first = await hire({ browser, desk }, "Sample First", "6000000011");
  const second = await hire({ browser, desk }, "Sample Second", "6000000012");
  const number = "6000000013";

  const actions = await countActions(page);
  await page.goto("/");
  await page.getByLabel("City").selectOption("Nashik");
  await press(page, "See Price");
  await fill(page, { "Pickup Location": "12 Sample Lane", "Mobile Number (optional)": "60000 00013" });
  await press(page, "Confirm Booking");
  await enterCode(page, whatsApp, number);
  await expectAccessible(page);
  await press(page, "Confirm Booking");
  await fill(page, { "Full Name": "Sample Rider" });
  await press(page, "Confirm Booking");
  await expect(toast(page)).toContainText("Booking Confirmed!");
  expect(actions.size).toBeLessThanOrEqual(9);

  await page.goto(linkIn(await textTo(whatsApp, number, "booking_confirmed")));
  const progress = page.getByRole("region", { name: "Progress" });
  await expect(progress).toContainText("Sample First has been given your trip");

  const firstLink = linkIn(await textTo(whatsApp, first.number, "job_new"));
  await first.phone.goto(firstLink);
  await first.phone.locator("summary", { hasText: "Decline" }).click();
  await tap(first.phone, "Yes, decline");
  await expect(first.phone.getByRole("status")).toContainText("You have declined");
  expect((await first.phone.goto(firstLink)).status()).toBe(404);

  const { phone } = second;
  await textTo(whatsApp, second.number, "job_new");
  await phone.goto(`${product.siteUrl}/driver`);
  const scriptBytes = await phone.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name, decodedBodySize }) => (name.endsWith(".js") ? decodedBodySize : [])),
  );
  expect(scriptBytes.reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(10_000);
  await expectAccessible(phone);
  await phone.getByRole("link", { name: /12 Sample Lane/ }).click();
  await tap(phone, "Accept");
  expect((await textTo(whatsApp, number, "driver_accepted")).text).toContain("Sample Second");
  await tap(phone, "On My Way");
  await tap(phone, "Reached");
  await expectAccessible(phone);
  await textTo(whatsApp, number, "driver_arrived");
  await expect(progress).toContainText("Sample Second has reached the pickup");
  await expectAccessible(page);

  const code = await page.getByLabel("Start code").textContent();
  const family = await browser.newPage({ viewport: PHONE });
  await family.goto(await page.getByRole("link", { name: "Link for family" }).getAttribute("href"));
  await expect(family.getByRole("main")).toContainText("Sample Second has reached the pickup");
  await expect(family.getByRole("main")).not.toContainText(/code|₹|60000/);

  clock.set("2030-03-04T12:15:00+05:30");
  await phone.context().setOffline(true);
  await startTrip(phone, code);
  await expect(phone.getByRole("alert")).toContainText("No signal");
  await expect(phone.getByLabel("4-digit code")).toHaveValue(code);
  await phone.context().setOffline(false);
  await tap(phone, "Start trip");
  await expect(phone.getByText("The trip has started")).toBeVisible();
  clock.set("2030-03-04T14:30:00+05:30");
  await endTrip(phone, { "Tolls you paid": "50" });
  await phone.getByLabel("Cash from the customer").fill("100");
  await tap(phone, "Paid by UPI");
  await expect(phone.getByRole("alert")).toContainText("The amount has changed");
  await expect(phone.getByRole("img", { name: "UPI QR code" })).toBeVisible();

  await page.goto(linkIn(await textTo(whatsApp, number, "trip_ended")));
  await expect(page.getByRole("region", { name: "Bill" })).toContainText(
    /Total₹500.*Scan with any UPI app to pay ₹400/,
  );
  await tap(phone, "Paid by UPI");
  await expect(phone.getByText("The office will confirm it")).toBeVisible();
  await follow(phone, "My jobs मेरी ड्यूटी");
  await expect(phone.getByText("Cash with you").locator("xpath=ancestor::div[1]")).toContainText("₹100");
  await expect(family.getByRole("main")).toContainText("The trip with Sample Second has ended");
  await first.phone.goto(`${product.siteUrl}/driver`);
  await expect(first.phone.getByRole("main")).not.toContainText(/Sample Lane|₹100/);

  const [{ id }] = (await desk.get("admin/bookings", { city: "Nashik" })).body.items;
  const { history, texts, bill } = (await desk.get(`admin/bookings/${id}`)).body;
  expect(history.filter(({ actorRole }) => actorRole === "staff")).toEqual([]);
  expect(new Set(texts.map(({ status }) => status))).toEqual(new Set(["delivered"]));
  expect(bill).toMatchObject({ paidPaise: 100_00, upiClaimPaise: 400_00 });

  const manifest = await (
    await phone.request.get(product.siteUrl + (await phone.locator("link[rel=manifest]").getAttribute("href")))
  ).json();
  for (const path of [manifest.start_url, ...manifest.icons.map(({ src }) => src)])
    expect((await family.request.get(product.siteUrl + path)).status()).toBe(200);
});

test("a driver does a job in Tamil, from the text's link to the end, and meets no English", async ({
  page: phone,
  product,
  expectedStatuses,
}) => {
  expectedStatuses.push(400);
  const { whatsApp, clock, siteUrl } = product;
  const word = (name) => catalogueOf("ta").say({ code: `driver.${name}` });
  const number = "6000000041";
  const desk = await product.api.logIn(OWNER);
  const { languages, ...firm } = (await desk.get("firm")).body;
  await desk.put("admin/firm", { ...firm, languages: ["hi", "ta"] });
  whatsApp.register(printedTemplates(["ta"]));
  const driver = (await desk.post("admin/drivers", { ...DRIVER, name: "முருகன்", phone: number, city: "Salem" })).body;
  /** Not the brand, links, references, or the short forms that every language keeps. */
  const englishIn = (text) =>
    text
      .replace(/DriveSaathi|English|WhatsApp|UPI|SMS|QR|Add to Home Screen|http\S+|\S+@\S+|\b[\da-f]{8}\b/g, "")
      .match(/[a-z]{2,}/gi) ?? [];
  async function expectOnlyTamil(name) {
    await expect(phone.getByText(word(name), { exact: true }).last()).toBeVisible();
    expect(englishIn(`${await phone.title()} ${await phone.getByRole("main").textContent()}`)).toEqual([]);
    await expect(phone.locator(".say [lang]")).toHaveCount(0);
  }
  const tapWord = (name) => phone.getByRole("button", { name: word(name), exact: true }).click();

  await phone.goto((await desk.get(`admin/drivers/${driver.id}`)).body.homeUrl);
  await expect(phone.getByRole("heading", { name: "Today आज" })).toBeVisible();
  await press(phone, LANGUAGE_NAMES.ta.own);
  await expect(phone).toHaveURL(`${siteUrl}/ta/driver`);
  await tapWord("textsOn");
  await expectOnlyTamil("saved");

  clock.set("2030-03-06T09:00:00+05:30");
  const trip = { driverId: driver.id, date: "2030-03-06", gearbox: "Manual", phone: "6000000042" };
  const { id } = (
    await desk.bookForCaller({ ...trip, contactName: "மீனா", pickupLocation: "அடையாறு", dropoffLocation: "கிண்டி" })
  ).body;
  const offer = await textTo(whatsApp, number, "job_new");
  expect(englishIn(offer.text)).toEqual([]);
  await phone.goto(linkIn(offer).replace("/ta/", "/hi/"));
  await expect(phone).toHaveURL(linkIn(offer));
  await expectAccessible(phone);
  for (const step of ["accept", "on_way", "reached"]) {
    await expectOnlyTamil(step);
    await tapWord(step);
  }
  await expectOnlyTamil("is_reached");
  await tapWord("start");
  await expectOnlyTamil("invalid_input");

  const guestLink = new URL((await desk.get(`admin/bookings/${id}`)).body.guestUrl).pathname;
  await phone.getByLabel(word("code")).fill((await desk.get(guestLink.replace("/trip/", "trips/"))).body.startCode);
  await phone.context().setOffline(true);
  expectedStatuses.push("ERR_INTERNET_DISCONNECTED");
  await tapWord("start");
  await expectOnlyTamil("noSignal");
  await phone.context().setOffline(false);
  await tapWord("start");
  await expectOnlyTamil("driving");
  clock.set("2030-03-06T13:00:00+05:30");
  await phone.locator("summary", { hasText: word("ending") }).click();
  await tapWord("end");
  await phone.getByLabel(word("cash")).fill("100");
  await tapWord("save");
  await expectOnlyTamil("saved");
  await expectAccessible(phone);
  await follow(phone, word("home"));
  await expectOnlyTamil("cashHeld");
  await expectAccessible(phone);

  await phone.request.post("/language", { form: { language: "hi", returnTo: guestLink } });
  expect((await desk.get(`admin/bookings/${id}`)).body.language).toBe("hi");
  await desk.put("admin/firm", { ...firm, languages });
  await desk.put(`admin/drivers/${driver.id}/retired`, { retired: true });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a code that WhatsApp cannot deliver comes by SMS, and opens and closes an account", async ({
    page,
    product,
    expectedStatuses,
  }) => {
    const { whatsApp, msg91 } = product;
    const number = "6000000021";
    expectedStatuses.push(400);
    whatsApp.notOnWhatsApp(`+91${number}`);
    await page.goto("/login?returnTo=/account");
    await follow(page, "Login with Mobile Number");
    await fill(page, { "Mobile Number": number });
    await press(page, "Send Code");
    const [code] = (await textTo(msg91, number, "login_code")).values;
    await fill(page, { Code: code === "000000" ? "111111" : "000000" });
    await press(page, "Continue");
    await expect(page.getByLabel("Code")).toHaveAccessibleDescription(/That code is wrong/);
    await fill(page, { Code: code });
    await press(page, "Continue");
    await fill(page, { "Full Name": "Sample Caller" });
    await press(page, "Continue");
    await press(page, "Stop Updates");
    await expect(page.getByRole("main")).toContainText("Updates by WhatsApp or SMS are off");
    expect((await (await page.request.get("/account/data.json")).json()).account).toMatchObject({
      email: "",
      provedPhone: `+91${number}`,
    });

    await follow(page, "Close My Account");
    await press(page, "Send Code");
    await expect.poll(() => msg91.to(`+91${number}`).length).toBe(2);
    await enterCode(page, msg91, number);
    await press(page, "Close My Account");
    await expect(toast(page)).toContainText("Account Closed");
  });
});

test("an email account proves its number, and gains the booking that staff took", async ({
  page,
  product,
  customer,
}) => {
  const number = "6000000031";
  const desk = await product.api.logIn(OWNER);
  const trip = { driverId: 1, date: "2030-03-20", startTime: "10:00", bookingType: "hourly", duration: 2 };
  await desk.post("admin/bookings", {
    ...trip,
    pickupLocation: "Sample Gate",
    dropoffLocation: "Sample Hall",
    contactName: "Sample",
    phone: number,
  });
  await openHydrated(page, "/account");
  await follow(page, "Add a Number");
  await fill(page.getByRole("dialog"), { "Mobile Number": number });
  await press(page, "Send Code");
  await enterCode(page, product.whatsApp, number);
  expect((await customer.get("bookings")).body.total).toBe(0);
  await fill(page, { "Current Password": PASSWORD });
  await press(page, "Continue");
  await expect(page.getByRole("main")).toContainText(`+91${number} opens this account`);
  await page.goto("/bookings");
  await expect(page.getByRole("main")).toContainText("Sample Gate");
});

test("Meta's check of the webhook is answered only for the right token", async ({ request, product }) => {
  const ask = (token) =>
    request.get("/webhooks/whatsapp", {
      params: { "hub.mode": "subscribe", "hub.verify_token": token, "hub.challenge": "1158" },
    });
  expect(await (await ask(product.whatsApp.settings.WHATSAPP_VERIFY_TOKEN)).text()).toBe("1158");
  expect((await ask("another")).status()).toBe(403);
});
