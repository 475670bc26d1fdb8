import { indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { dayAndTimePhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { expect, test } from "vitest";
import { describeTemplates } from "../../../booking-service/src/messages/texts/describe-templates.ts";
import { apiClient, OWNER, PASSWORD, TRIP } from "../../support/api-client.ts";
import { ok } from "../../support/money-desk.ts";
import { startDesk } from "../../support/service.ts";
import { AMIT, CALLER, pathIn, startTextingDesk } from "../../support/texting-desk.ts";

const reading = (language) => ({ "x-language": language });
const pseudo = catalogueOf("xx").say;

/** The words of a mail that are in plain English letters, apart from its links, references and signature. */
function plainWordsOf({ subject, text }) {
  const read = `${subject}\n${text.split("\n-- ")[0]}`.replace(/http\S+|\b[\da-f]{8}\b|DriveSaathi|[A-Z]{3}\S+\d/g, "");
  return read.match(/[a-z]{2,}/gi) ?? [];
}

test("a customer's mail follows their choice, with its links and calendar file, while the firm offers it", async () => {
  const { url, visitor, desk, mailTo, setRules, show, setClock } = await startDesk();
  await ok(setRules({ languages: ["xx", "ta"], email: OWNER.email }));
  const [email, driverName] = ["meera@example.com", "राजेश"];
  await ok(desk.put("admin/drivers/1", { ...(await ok(desk.get("admin/drivers/1"))), name: driverName }));
  const places = { pickupLocation: "साकेत", dropoffLocation: "पालम" };
  const latest = async () => (await mailTo(email)).at(-1);

  const { token, account } = await ok(
    visitor.post("accounts", { fullName: "मीरा", email, password: PASSWORD }, reading("xx")),
  );
  const meera = apiClient(url, token);
  expect(account.language).toBe("xx");
  const first = await ok(meera.book(places));
  const series = { ...TRIP, ...places, contactName: "मीरा", contactEmail: email, phone: CALLER, language: "xx" };
  const { id: seriesId, bookings: days } = await ok(
    desk.post("admin/series", {
      ...series,
      ...{ date: "2030-03-11", until: "2030-03-25", weekdays: [1], skipDates: ["2030-03-18"] },
    }),
  );
  await ok(desk.post(`admin/series/${seriesId}/end`, { from: "2030-03-20" }));
  const dropped = await show(days[1].id);
  expect(dropped.cancelReason).toBe("The regular booking no longer has this day");
  expect(pseudo(dropped.cancelPhrase)).not.toMatch(/[a-z]/);
  await ok(desk.onBill(days[0].id, "cancel", { reason: "बारिश" }));
  await ok(visitor.post("password-resets", { email }, reading("xx")));
  await mailTo(email);
  setClock("2030-03-05T14:00:00+05:30");
  await ok(desk.onBill(first.id, "close", { outcome: "completed" }));
  await ok(desk.onBill(first.id, "close-bill", {}));

  const mails = await mailTo(email);
  expect(mails).toHaveLength(7);
  expect(mails.flatMap(plainWordsOf)).toEqual([]);
  expect(mails.flatMap(({ text }) => text.match(/http:\/\/localhost:3000\/(?!xx\/)\S*/g) ?? [])).toEqual([]);
  const calendar = await meera.get(`bookings/${first.id}/calendar.ics`);
  expect(calendar.body).toContain(pseudo(phrase("mail.calendar.booking", { reference: first.id.slice(0, 8) })));
  expect((await mailTo(OWNER.email)).map(({ subject }) => subject)).toContainEqual(
    expect.stringMatching(/^New booking/),
  );
  await ok(visitor.post("password-resets", { email: OWNER.email }, reading("xx")));
  expect((await mailTo(OWNER.email)).at(-1).subject).toMatch(/^Reset your password/);

  const second = await ok(meera.post("bookings", { ...TRIP, date: "2030-03-08" }, reading("en")));
  expect((await latest()).subject).toMatch(/^Booking confirmed/);
  expect((await meera.put("me/language", { language: "fr" })).body.fieldErrors).toHaveProperty("language");
  await ok(meera.put("me/language", { language: "ta" }));
  await ok(meera.put("me", { fullName: "Meera" }));
  const data = await ok(meera.get("me/data"));
  expect([data.account, ...data.bookings].map(({ language }) => language)).toEqual(["ta", "ta", "ta"]);

  await ok(setRules({ languages: [] }));
  await ok(meera.cancel(second.id));
  expect((await latest()).text).toContain("Book again: http://localhost:3000/drivers");
});

test("callers and drivers keep their language, and a text with no template in it goes in English", async () => {
  const service = await startTextingDesk({ smsLanguages: ["ta"] });
  const { desk, visitor, deps, whatsApp, setRules, take, show, newTexts, pageOf, jobOf } = service;
  const firm = await ok(setRules({ languages: ["hi", "ta"] }));
  whatsApp.register(describeTemplates(deps.settings, firm));
  const heard = async (phone) =>
    (await newTexts(phone)).map(({ language, text }) => `${language} ${/3000(\S*)\//.exec(text)?.[1] ?? "code"}`);
  const amit = await ok(desk.get("admin/drivers/1"));
  await ok(visitor.put(`${await pageOf(1)}/language`, { language: "ta" }));
  expect((await desk.put("admin/drivers/1", { ...amit, openedVersion: amit.version })).status).toBe(409);
  await ok(desk.put("admin/drivers/1", { ...amit, language: undefined }));

  const id = await take({ language: "hi" });
  const [confirmed] = await newTexts(CALLER);
  const values = {
    reference: id.slice(0, 8),
    when: dayAndTimePhrase(indiaInstant(TRIP.date, TRIP.startTime)),
    url: (await show(id)).guestUrl,
  };
  expect(values.url).toContain("/hi/trip/");
  expect(confirmed.text).toBe(
    catalogueOf("hi").say(phrase("text.booking_confirmed", { ...values, brand: firm.brand })),
  );
  expect((await show(id)).toTell.customer.text).toBe(confirmed.text);
  expect(await heard(AMIT)).toEqual(["ta /ta/job"]);

  await ok(visitor.put(`${pathIn(confirmed.text)}/language`, { language: "ta" }));
  await ok(visitor.put(`${await jobOf(id)}/language`, { language: "hi" }));
  whatsApp.templates.delete("job_new.hi");
  await take({ date: "2030-03-06", language: "" });
  expect([await heard(CALLER), await heard(AMIT)]).toEqual([["ta /ta/trip"], ["en /hi/job"]]);

  whatsApp.state = "limited";
  await take({ date: "2030-03-07" });
  expect([await heard(CALLER), await heard(AMIT)]).toEqual([["ta /ta/trip"], ["en /hi/job"]]);
  expect(service.sms.sent).toHaveLength(2);

  whatsApp.state = "up";
  await ok(visitor.post("login-codes", { phone: "6000000099" }, reading("ta")));
  expect(await heard("+916000000099")).toEqual(["ta code"]);

  await ok(desk.put("admin/drivers/1", { ...amit, language: "" }));
  expect((await ok(visitor.get(await pageOf(1)))).language).toBeNull();
  await ok(desk.send("DELETE", `admin/customer-records/${(await show(id)).customerRecordId}`));
  expect(await show(id)).toMatchObject({ language: null, cancelPhrase: null });
});
