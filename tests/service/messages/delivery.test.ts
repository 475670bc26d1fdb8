import { expect, test } from "vitest";
import { purgeOldMessages } from "../../../booking-service/src/messages/outbox-store.ts";
import { describeTemplates } from "../../../booking-service/src/messages/texts/describe-templates.ts";
import { SENDERS } from "../../../booking-service/src/workers.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { ok } from "../../support/money-desk.ts";
import { AMIT, CALLER, outcome, startTextingDesk } from "../../support/texting-desk.ts";

async function start(options) {
  const service = await startTextingDesk(options);
  const key = /webhooks\/msg91\/(\w+)/.exec(describeTemplates(service.deps.settings, { brand: "", languages: [] }))[1];
  let day = 10;
  return {
    ...service,
    takeNext: (trip) => service.take({ date: `2030-03-${day++}`, ...trip }),
    textOf: async (id) => (await service.show(id)).texts.findLast(({ recipient }) => recipient === CALLER),
    report: (body, usedKey = key) => service.asSite("msg91/webhook", { key: usedKey, body }),
  };
}

test("statuses only move a text forward, in whatever order they come, even before the answer", async () => {
  const { takeNext, textOf, newTexts, hear, whatsApp, sms, asSite, sendWhatIsDue } = await start();
  const subscribe = (verifyToken) => outcome(asSite("whatsapp/subscription", { verifyToken }));
  expect(await subscribe(whatsApp.settings.WHATSAPP_VERIFY_TOKEN)).toBe(200);
  expect(await subscribe("another")).toBe("not_permitted.verify_token");

  const id = await takeNext();
  const [message] = await newTexts(CALLER);
  const shown = [];
  const ofAnotherDatabase = { ...message, id: "wamid.other", callbackData: message.callbackData.replace(/\d$/, "7") };
  await ok(hear(whatsApp.status(ofAnotherDatabase, "read")));
  for (const status of ["sent", "delivered", "sent", "failed", "read", "delivered", "deleted"]) {
    await ok(hear(whatsApp.status(message, status)));
    shown.push((await textOf(id)).status);
  }
  expect(shown).toEqual(["sent", "delivered", "delivered", "delivered", "read", "read", "read"]);
  expect([await newTexts(CALLER), sms.sent]).toEqual([[], []]);

  for (const [status, expected] of [
    ["read", { channel: "whatsapp", status: "read" }],
    ["failed", { channel: "sms", status: "sent", whatsappError: "WhatsApp: Message undeliverable (131026)" }],
  ]) {
    whatsApp.beforeAnswering = () => hear(whatsApp.status(whatsApp.sent.at(-1), status));
    const next = await takeNext();
    for (const _ of [1, 2]) await sendWhatIsDue();
    expect(await textOf(next)).toMatchObject(expected);
  }
  expect([whatsApp.to(CALLER).length, sms.to(CALLER).length]).toEqual([3, 1]);
});

test("what WhatsApp cannot carry goes once by SMS, and what neither can is for staff to see to", async () => {
  const service = await start();
  const { desk, takeNext, textOf, hear, report, whatsApp, sms, sendWhatIsDue, attention, at } = service;
  const elsewhere = await joinDesk(service, "dispatcher", { cities: ["Nashik"] });
  const act = (step, { id }, who = desk) => outcome(who.post(`admin/texts/${id}/${step}`));
  async function bySms(trip) {
    const id = await takeNext(trip);
    await sendWhatIsDue();
    const failed = whatsApp.status(whatsApp.undeliverable.at(-1), "failed");
    await Promise.all([ok(hear(failed)), ok(hear(failed))]);
    await Promise.all([sendWhatIsDue(), sendWhatIsDue()]);
    await ok(hear(failed));
    await sendWhatIsDue();
    return id;
  }
  whatsApp.notOnWhatsApp(CALLER);

  const arrives = await bySms();
  expect(await outcome(report(sms.report(sms.sent[0], 2), "guess"))).toBe("bad_signature.sms");
  for (const body of [sms.olderReport(sms.sent[0], 1), sms.report(sms.sent[0], 2)]) await ok(report(body));
  expect([await textOf(arrives), sms.sent.length]).toMatchObject([{ channel: "sms", status: "delivered" }, 1]);

  const bela = await ok(desk.get("admin/drivers/2"));
  await ok(desk.put("admin/drivers/2", { ...bela, city: "Thane" }));
  const lost = await bySms({ driverId: 2 });
  await ok(report(sms.report(sms.sent[1], 9)));
  const text = await textOf(lost);
  expect(text).toMatchObject({ status: "failed", lastError: "SMS: the number is on Do Not Disturb", canRetry: true });
  expect((await attention()).unsentTexts).toBe(1);
  expect((await ok(desk.get("admin/texts", { show: "problems", search: "60000 00002" }))).items).toEqual([text]);
  expect((await ok(elsewhere.get("admin/texts", { show: "problems" }))).items).toEqual([]);
  for (const step of ["retry", "dismiss"]) expect(await act(step, text, elsewhere)).toBe("not_found.text");
  expect(await outcome(desk.send("DELETE", `admin/mail/${text.id}`))).toBe(200);

  expect([await act("dismiss", text), (await attention()).unsentTexts]).toEqual([200, 0]);
  whatsApp.state = "limited";
  await Promise.all([act("retry", text), act("retry", text)]);
  await sendWhatIsDue();
  for (const step of ["retry", "dismiss"]) await act(step, text);
  await sendWhatIsDue();
  expect([await textOf(lost), sms.to(CALLER).length]).toMatchObject([{ status: "sent", channel: "sms" }, 3]);

  await ok(report(sms.report(sms.sent.at(-1), 2)));
  await at("03-12T09:00");
  expect(await act("retry", text)).toBe("not_allowed_now.text_outdated");
});

test("a text waits for a provider that is dead or busy, unless later news or the clock outdates it", async () => {
  const { desk, visitor, show, takeNext, textOf, news, wait, at, whatsApp, attention, jobOf, takeForAny } = await start(
    {
      channels: ["whatsapp"],
    },
  );
  await whatsApp.close();
  const [moved, cancelled] = [await takeNext(), await takeNext()];
  await wait(0);
  expect(await textOf(moved)).toMatchObject({ status: "waiting", lastError: expect.stringContaining("ECONNREFUSED") });
  expect((await attention()).unsentTexts).toBe(4);
  await whatsApp.reopen();
  whatsApp.state = "limited";
  await wait(5);
  expect((await textOf(moved)).lastError).toBe("WhatsApp: (#130429) Rate limit hit");

  for (const startTime of ["11:00", "12:00"]) await ok(desk.onBill(moved, "move", { date: "2030-03-10", startTime }));
  await ok(desk.onBill(cancelled, "cancel", { reason: "Not needed" }));
  await ok(visitor.post("login-codes", { phone: "6000000005" }));
  await wait(0);
  whatsApp.state = "up";
  await wait(5 * 60);
  expect((await news(CALLER)).sort()).toEqual(["booking_cancelled", "booking_changed"]);
  expect(whatsApp.to(CALLER).find(({ template }) => template === "booking_changed").text).toContain("12:00");
  expect([(await news(AMIT)).sort(), await news("+916000000005")]).toEqual([["job_cancelled", "job_changed"], []]);

  const declined = await takeForAny({ date: "2030-03-20" });
  const { driverPhone } = await show(declined);
  await ok(visitor.post(`${await jobOf(declined)}/decline`));
  expect(await news(driverPhone)).toEqual([]);

  whatsApp.templates.delete("booking_confirmed");
  const unregistered = await takeNext();
  for (const time of ["03-01T10:00", "03-01T12:00"]) await at(time);
  expect(await textOf(unregistered)).toMatchObject({ status: "failed", lastError: expect.stringContaining("132001") });
});

test("a text whose answer is lost is never sent the same way again", async () => {
  const { takeNext, textOf, hear, wait, whatsApp, sms, attention } = await start();
  const withoutAnswer = async () => {
    const id = await takeNext();
    await wait(0);
    return id;
  };
  whatsApp.state = "mute";
  const [delivered, unknown] = [await withoutAnswer(), await withoutAnswer()];
  for (const message of [whatsApp.to(CALLER)[0], ...whatsApp.to(AMIT)])
    await ok(hear(whatsApp.status(message, "sent")));
  whatsApp.state = "up";
  sms.state = "mute";

  await wait(119);
  expect([await textOf(delivered), sms.sent]).toMatchObject([{ status: "sent", lastError: null }, []]);
  for (const seconds of [1, 0, 120, 3600]) await wait(seconds);
  expect([whatsApp.sent.length, sms.sent.length, (await attention()).unsentTexts]).toEqual([4, 1, 1]);
  expect(await textOf(unknown)).toMatchObject({
    status: "failed",
    lastError: expect.stringContaining("did not answer"),
  });

  await ok(hear(whatsApp.status(whatsApp.to(CALLER)[1], "delivered")));
  expect([(await textOf(unknown)).status, (await attention()).unsentTexts]).toEqual(["delivered", 0]);
});

test("a code and a reset link pass a backlog that is stuck, and old messages are purged", async () => {
  const { visitor, desk, db, deps, takeNext, whatsApp, smtp, setClock } = await start();
  const [urgentMail, , urgentTexts, otherTexts] = SENDERS;
  for (let count = 0; count < 10; count++) await takeNext({ contactEmail: "caller@example.com" });
  await urgentTexts(deps);
  let release = () => {};
  const stuck = new Promise((resolve) => {
    release = resolve;
  });
  whatsApp.beforeAnswering = () => (whatsApp.sent.at(-1).template === "login_code" ? undefined : stuck);
  const backlog = otherTexts(deps);
  await expect.poll(() => whatsApp.to(CALLER).length, { timeout: 5000 }).toBe(8);

  await ok(visitor.post("login-codes", { phone: CALLER }));
  await ok(visitor.post("password-resets", { email: "asha@example.com" }));
  await Promise.all([urgentMail(deps), urgentTexts(deps)]);
  expect(smtp.received.map(({ subject }) => subject)).toEqual([expect.stringMatching(/password/i)]);
  release();
  await backlog;
  expect(whatsApp.to(CALLER).map(({ template }) => template === "login_code")).toEqual(
    Array.from({ length: 11 }, (_, place) => place === 8),
  );

  const statuses = async (day) => {
    setClock(`2030-${day}T09:00+05:30`);
    await purgeOldMessages(deps);
    return (await db.selectFrom("outbox").select("status").distinct().execute()).map(({ status }) => status).sort();
  };
  expect([await statuses("05-29"), await statuses("05-31")]).toEqual([["sent", "waiting"], ["waiting"]]);
  expect((await ok(desk.get("admin/texts"))).total).toBe(0);
});
