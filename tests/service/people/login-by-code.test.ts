import { expect, test } from "vitest";
import { forgetLastMail } from "../../../booking-service/src/dispatch/accounts/account-mail-store.ts";
import { apiClient, OWNER, PASSWORD } from "../../support/api-client.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { dumpTables } from "../../support/dump-tables.ts";
import { lastToken } from "../../support/mail-files.ts";
import { ok } from "../../support/money-desk.ts";
import { CALLER, outcome, pathIn, startTextingDesk } from "../../support/texting-desk.ts";

const OTHER = "+916000000005";
const otherThan = (code) => (code === "000000" ? "111111" : "000000");
const idsOf = async (customer) => (await ok(customer.get("bookings"))).items.map(({ id }) => id).sort();

async function start(options) {
  const service = await startTextingDesk({ drivers: 1, ...options });
  const { visitor, codeFor } = service;
  return {
    ...service,
    enter: (phone, code, more) => outcome(visitor.post("phone-sessions", { phone, code, fullName: "Meera", ...more })),
    prove: async (customer, phone, more) =>
      outcome(customer.post("me/phone", { phone, code: await codeFor(phone), currentPassword: PASSWORD, ...more })),
  };
}

test("a code is kept unreadable, lasts five minutes, allows five tries and works once", async () => {
  const { visitor, db, enter, codeFor, newTexts, wait, whatsApp, sms } = await start();
  await Promise.all([1, 2, 3].map(() => ok(visitor.post("login-codes", { phone: "60000 00002" }))));
  const waiting = await dumpTables(db);
  const [{ values }, ...others] = await newTexts(CALLER);
  const [code] = values;
  const decoded = waiting.map((row) => Buffer.from(/"body":"(.*?)"/.exec(row)?.[1] ?? "", "base64").toString());
  const showsCode = (row) => new RegExp(`(?<![\\da-f])${code}(?![\\da-f])`).test(row);
  expect([others, [...waiting, ...decoded, ...(await dumpTables(db))].filter(showsCode)]).toEqual([[], []]);

  expect(await enter(OTHER, code)).toBe("wrong_code.ended");
  expect(await enter(CALLER, otherThan(code), { fullName: "" })).toBe("wrong_code.login");
  for (let tries = 0; tries < 5; tries++) expect(await enter(CALLER, code, { fullName: " " })).toBe("name_needed");
  await wait(299);
  const together = await Promise.all([1, 2, 3].map(() => enter(CALLER, code)));
  expect(together.sort()).toEqual([201, "wrong_code.ended", "wrong_code.ended"]);

  const expired = await codeFor(CALLER);
  await wait(300);
  expect(await enter(CALLER, expired)).toBe("wrong_code.ended");

  const guessed = await codeFor(CALLER);
  const guesses = await Promise.all(Array.from({ length: 12 }, () => enter(CALLER, otherThan(guessed))));
  expect(guesses.filter((each) => each === "wrong_code.login")).toHaveLength(5);
  expect(await enter(CALLER, guessed)).toBe("too_many_attempts.code_tries");

  const replaced = await codeFor(OTHER);
  await wait(30);
  const latest = await codeFor(OTHER);
  expect([whatsApp.to(OTHER).length, sms.to(OTHER).length]).toEqual([1, 1]);
  if (replaced !== latest) expect(await enter(OTHER, replaced)).toBe("wrong_code.login");
  expect(await enter(OTHER, `${latest.slice(0, 3)} ${latest.slice(3)}`)).toBe(201);
});

test("codes are limited by number, address and day, with the same replies whoever has an account", async () => {
  const env = { MAX_CODES_PER_HOUR: "7", MAX_CODES_PER_DAY: "29" };
  const { asSite, logInByCode, wait, alarms, whatsApp, sms } = await start({ env });
  const ask = (phone, address) => asSite("login-codes", { phone }, { "x-client-address": address });
  await logInByCode(CALLER);
  await wait(24 * 3600);

  const replies = { [CALLER]: [], [OTHER]: [] };
  for (const pause of [30, 30, 30, 30, 30, 3600, 30, 30, 30, 30, 3600, 30]) {
    for (const phone of [CALLER, OTHER]) replies[phone].push(await ask(phone, phone));
    for (const seconds of [0, pause]) await wait(seconds);
  }
  expect(replies[CALLER]).toEqual(replies[OTHER]);
  expect(replies[OTHER].map(({ status }) => status).join()).toBe(`${"200,".repeat(5)}429,`.repeat(2).slice(0, -1));

  const fromOne = [];
  for (let digit = 0; digit < 8; digit++) fromOne.push(await outcome(ask(`600000010${digit}`, "one")));
  expect(fromOne).toEqual([...Array(7).fill(200), "too_many_attempts.codes_network"]);
  expect((await ask("+447700900123", "two")).body.fieldErrors).toHaveProperty("phone");
  const together = await Promise.all([0, 1, 2, 3, 4].map((digit) => outcome(ask(`600000020${digit}`, `at ${digit}`))));
  expect(together.sort()).toEqual([200, 200, ...Array(3).fill("too_many_attempts.codes_today")]);
  expect(await alarms()).toEqual(["No more login codes today"]);
  expect(whatsApp.sent.length + sms.sent.length).toBe(1 + 29);
});

test("a number that is only typed opens nothing and is texted nothing, and a proved one gains its calls", async () => {
  const service = await start();
  const { asha, desk, visitor, take, news, prove, logInByCode, mailTo, register, enter, codeFor } = service;
  const called = await take();
  await news(CALLER);
  const bala = await register("bala");
  await ok(bala.put("me", { fullName: "bala", phone: CALLER }));
  const balas = (await ok(bala.book({ date: "2030-03-06", phone: CALLER }))).id;
  expect([await idsOf(bala), await news(CALLER)]).toEqual([[balas], []]);
  expect(await outcome(bala.put("me/texts", { wanted: false }))).toBe("not_allowed_now.no_number");
  const guess = { phone: CALLER, code: "000000", currentPassword: PASSWORD };
  expect(await outcome(bala.post("me/phone", guess))).toBe("wrong_code.ended");

  const meera = await logInByCode(CALLER);
  const own = (await ok(meera.book({ phone: CALLER, date: "2030-03-07" }))).id;
  const calledLater = await take({ date: "2030-03-08" });
  const all = [called, own, calledLater].sort();
  expect(meera.account).toMatchObject({ fullName: "Meera", email: "", provedPhone: CALLER });
  expect([await idsOf(meera), await idsOf(bala)]).toEqual([all, [balas]]);

  expect(await prove(asha, CALLER, { currentPassword: "not her password" })).toMatch(/password/);
  expect(await prove(asha, OTHER, { currentPassword: undefined })).toBe("field.required");
  await service.wait(30);
  expect(await prove(asha, CALLER)).toBe(200);
  expect([await idsOf(asha), (await meera.get("me")).status]).toEqual([all, 401]);
  expect((await logInByCode(CALLER)).account.id).toBe(asha.account.id);

  // Whoever had her password may have added that number.
  await ok(visitor.post("password-resets", { email: "asha@example.com" }));
  await ok(visitor.post("passwords", { token: lastToken(await mailTo("asha@example.com")), password: PASSWORD }));
  expect(await enter(CALLER, await codeFor(CALLER), { fullName: undefined })).toBe("name_needed");

  expect(await prove(desk, "+916000000006", { currentPassword: OWNER.password })).toBe("not_allowed_now.staff_phone");
  expect(await prove(bala, OTHER)).toBe(200);
  const byCode = await logInByCode(OTHER);
  await joinDesk(service, "dispatcher", { fullName: "bala" });
  expect((await byCode.get("admin/bookings")).status).toBe(401);
  expect((await logInByCode(OTHER)).account).toMatchObject({ role: "customer", email: "" });
});

test("an account with only a number is blocked with it, and can download its data and close", async () => {
  const { url, desk, visitor, db, deps, logInByCode, codeFor, enter, newTexts, wait, smtp } = await start();
  const first = await logInByCode(CALLER, { fullName: "Private Person" });
  const { id } = await ok(first.book({ phone: CALLER, pickupLocation: "Private House" }));
  expect(await ok(visitor.get(pathIn((await newTexts(CALLER))[0].text)))).toMatchObject({ id });
  const records = (await ok(desk.get("admin/customer-records", { search: "private" }))).items;
  expect(records).toMatchObject([{ phone: CALLER, email: null, login: { provedPhone: CALLER } }]);

  const block = (blocked) => ok(desk.put(`admin/customer-records/${records[0].id}/blocked`, { blocked }));
  await block(true);
  const code = await codeFor(CALLER);
  expect(await enter(CALLER, code)).toMatch(/^account_blocked/);
  await block(false);
  const meera = apiClient(url, (await ok(visitor.post("phone-sessions", { phone: CALLER, code }))).token);

  for (const [method, path, body] of [
    ["DELETE", "me/phone"],
    ["POST", "me/close", { currentPassword: PASSWORD }],
    ["POST", "me/close", { code }],
    ["POST", "me/password", { currentPassword: PASSWORD, password: `${PASSWORD}!` }],
    ["POST", "me/email", { currentPassword: PASSWORD, email: "meera@example.com" }],
  ])
    expect([400, 409], path).toContain((await meera.send(method, path, body)).status);
  await meera.post("me/verification-mail");
  await visitor.post("password-resets", { email: `${first.account.id}@phone.invalid` });
  await ok(meera.put("me", { fullName: "Private Name", phone: OTHER }));
  const data = await ok(meera.get("me/data"));
  expect(data).toMatchObject({ account: { provedPhone: CALLER }, consent: "agreed", bookings: [{ id }] });
  expect(data.customerRecords).toHaveLength(1);

  await ok(meera.post("me/close", { code: await codeFor(CALLER) }));
  expect((await newTexts(CALLER)).map(({ template }) => template)).toEqual(["booking_cancelled"]);
  expect(new Set(smtp.received.map(({ recipient }) => recipient))).toEqual(new Set([OWNER.email, "asha@example.com"]));
  await wait(24 * 3600);
  await forgetLastMail(deps);
  expect((await dumpTables(db)).filter((row) => /private|600000000[25]/i.test(row))).toEqual([]);
  expect(await idsOf(await logInByCode(CALLER))).toEqual([]);
});
