import { expect, test } from "vitest";
import { describeTemplates } from "../../../booking-service/src/messages/texts/describe-templates.ts";
import { ok } from "../../support/money-desk.ts";
import { AMIT, BELA, CALLER, outcome, pathIn, startTextingDesk } from "../../support/texting-desk.ts";

test.each(["whatsapp", "sms"])("by %s alone, each side hears each thing once, in registered words", async (channel) => {
  const service = await startTextingDesk({ channels: [channel] });
  const { desk, visitor, deps, show, take, jobOf, news, newTexts, at, codeFor, whatsApp, sms } = service;
  const provider = channel === "sms" ? sms : whatsApp;
  provider.register(describeTemplates(deps.settings, { brand: "DriveSaathi", languages: [] }));
  const heard = async () => [await news(CALLER), await news(AMIT), await news(BELA)].map((each) => each.join());
  const bela = await ok(desk.get("admin/drivers/2"));
  await ok(desk.put("admin/drivers/2", { ...bela, name: "Bela D'Souza-Venkataraman     (Jr.) बेला" }));

  const id = await take();
  const [[confirmed], [offered]] = [await newTexts(CALLER), await newTexts(AMIT)];
  expect(confirmed.text).toMatch(new RegExp(`^Your booking ${id.slice(0, 8)} for .*Mar 5.* is confirmed`));
  expect(await ok(visitor.get(pathIn(confirmed.text)))).toMatchObject({ id });
  for (const _ of [1, 2]) await ok(visitor.post(`${pathIn(offered.text)}/acknowledge`));
  expect(await heard()).toEqual(["driver_accepted", "", ""]);

  await ok(desk.onBill(id, "move", { date: "2030-03-05", startTime: "11:00" }));
  expect(await heard()).toEqual(["booking_changed", "job_changed", ""]);
  await ok(desk.replaceDriver(id, 2));
  expect(await heard()).toEqual(["driver_changed", "job_withdrawn", "job_new"]);
  const job = await jobOf(id);
  await ok(visitor.post(`${job}/acknowledge`));
  expect(await heard()).toEqual(["driver_accepted", "", ""]);

  await take({ driverId: 2, startTime: "18:00", phone: "6000000003", wantsTexts: false });
  const calledOff = await take({ startTime: "18:00" });
  await heard();
  await ok(desk.onBill(calledOff, "cancel", { reason: "Not needed" }));
  expect(await heard()).toEqual(["booking_cancelled", "job_cancelled", ""]);

  await at("03-04T17:59");
  expect(await heard()).toEqual(["", "", ""]);
  for (const time of ["03-04T18:00", "03-04T19:00"]) await at(time);
  const duties = await newTexts(BELA);
  expect(duties.map(({ text }) => text)).toEqual([expect.stringContaining("tomorrow: 2 in all")]);
  expect([pathIn(duties[0].text), await heard()]).toEqual([job, ["", "", ""]]);

  await at("03-05T10:55");
  for (const step of ["approach", "approach", "approach/undo", "approach"])
    await ok(visitor.post(`${job}/${step}`, { step: "reached" }));
  expect(await heard()).toEqual(["driver_arrived", "", ""]);
  await ok(visitor.post(`${job}/start`, { code: (await ok(visitor.get(pathIn(confirmed.text)))).startCode }));
  await at("03-05T14:00");
  for (const _ of [1, 2]) await ok(visitor.post(`${job}/end`));
  expect(await heard()).toEqual(["trip_ended", "", ""]);
  await ok(visitor.post(`${job}/costs`, { tollsPaise: 20_50 }));
  await ok(desk.onBill(id, "close-bill", {}));
  expect((await newTexts(CALLER)).map(({ text }) => text)).toEqual([
    expect.stringMatching(/comes to (₹1,520.50|Rs 1520 and 50 paise)\./),
  ]);

  expect(await codeFor(CALLER)).toMatch(/^\d{6}$/);
  expect(provider.to("+916000000003")).toEqual([]);
  expect(new Set((await show(id)).texts.map((text) => `${text.channel} ${text.status}`))).toEqual(
    new Set([`${channel} sent`]),
  );
});

test("STOP ends the texts, those that wait too, and only its sender can start them again", async () => {
  const { desk, visitor, show, take, news, hear, whatsApp, pageOf, codeFor, logInByCode } = await startTextingDesk();
  let day = 10;
  const hearsOfBooking = async (phone) => {
    await take({ date: `2030-03-${day++}` });
    return (await news(phone)).length > 0;
  };
  const says = (word, second, more) => whatsApp.reply(CALLER, word, { at: second * 1000, ...more });

  const id = await take();
  const [{ id: recordId }] = (await ok(desk.get("admin/customer-records", { search: CALLER }))).items;
  const staffSay = (wanted) => outcome(desk.put(`admin/customer-records/${recordId}/texts`, { wanted }));
  const stop = says(" Stop. ", 10);
  await ok(hear(stop));
  expect(await hearsOfBooking(CALLER)).toBe(false);
  expect((await show(id)).texts).toMatchObject([{ recipient: CALLER, status: "dropped" }, { status: "sent" }]);
  expect((await show(id)).toTell.customer.automatic).toBe(false);
  expect([await staffSay(false), await staffSay(true)]).toEqual([200, "not_allowed_now.texts_stopped"]);
  expect(await codeFor(CALLER)).toMatch(/^\d{6}$/);

  const start = says("START", 20);
  for (const event of [start, stop, says("stop at the gate", 30), says("STOP", 40, { phoneId: "2" })])
    await ok(hear(event));
  expect(await hearsOfBooking(CALLER)).toBe(true);

  const forged = says("STOP", 50);
  expect(await outcome(hear({ ...forged, signature: start.signature }))).toBe("bad_signature.whatsapp");
  const direct = { body: Buffer.from(forged.body).toString("base64"), signature: forged.signature };
  expect((await visitor.post("whatsapp/webhook", direct)).status).toBe(401);
  expect(await hearsOfBooking(CALLER)).toBe(true);

  await ok(hear(says("बंद करो", 60)));
  await ok(hear(start));
  await ok(visitor.post("login-codes", { phone: AMIT }));
  await ok(visitor.put(`${await pageOf(1)}/texts`, { wanted: false }));
  expect(await news(AMIT)).toContain("login_code");
  expect([await hearsOfBooking(CALLER), await hearsOfBooking(AMIT)]).toEqual([false, false]);
  expect(await outcome(desk.put("admin/drivers/1/texts", { wanted: true }))).toBe("not_allowed_now.texts_stopped");
  await ok(visitor.put(`${await pageOf(1)}/texts`, { wanted: true }));
  expect(await hearsOfBooking(AMIT)).toBe(true);

  const meera = await logInByCode("+916000000005", { wantsTexts: false });
  await ok(meera.book({ phone: "6000000005", date: "2030-04-01" }));
  expect(await news("+916000000005")).toEqual([]);
  expect(await ok(meera.put("me/texts", { wanted: true }))).toEqual({ consent: "agreed" });
  await ok(meera.book({ phone: "6000000005", date: "2030-04-02" }));
  expect(await news("+916000000005")).toEqual(["booking_confirmed"]);
});

test("a corrected number gets the texts, and the mistyped one neither texts nor a working link", async () => {
  const { desk, visitor, take, news, newTexts } = await startTextingDesk();
  const id = await take({ phone: "6000000009" });
  const [misdirected] = await newTexts("+916000000009");
  await ok(desk.onBill(id, "move", { date: "2030-03-05", startTime: "11:00" }));

  await ok(desk.put(`admin/bookings/${id}/contact`, { contactName: "Sample Caller", phone: CALLER }));

  expect([await news("+916000000009"), await news(CALLER)]).toEqual([[], ["booking_confirmed"]]);
  expect((await visitor.get(pathIn(misdirected.text))).status).toBe(404);
});

test("with no provider nothing is queued or handed on, and staff are given the same words", async () => {
  const { visitor, desk, show, takeForAny, hear, whatsApp, asSite, at, attention, alarms } = await startTextingDesk({
    channels: [],
  });
  const id = await takeForAny();
  await at("03-01T10:00");

  const { texts, toTell, jobUrl, driverName } = await show(id);
  expect([texts, driverName, await alarms()]).toEqual([[], "Amit", []]);
  expect(toTell).toEqual({
    customer: { automatic: false, text: expect.stringMatching(/is confirmed.*\nhttp:\S+\/trip\//) },
    driver: { automatic: false, text: expect.stringContaining(`accept or decline it here:\n${jobUrl}\n`) },
  });
  expect((await attention()).alerts.items).toMatchObject([{ id, alert: "unanswered" }]);
  expect((await ok(desk.get("firm"))).texting).toBe(false);
  expect(await outcome(visitor.post("login-codes", { phone: CALLER }))).toBe("not_allowed_now.no_codes");
  expect(await outcome(hear(whatsApp.reply(CALLER, "STOP")))).toBe("bad_signature.whatsapp");
  expect((await asSite("whatsapp/subscription", { verifyToken: "" })).status).toBe(403);
});
