import { expect, test } from "vitest";
import { PASSWORD } from "../../support/api-client.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { lastToken } from "../../support/mail-files.ts";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";
import { CSV_HEADER, DRIVER } from "../../support/sample-driver.ts";
import { startDesk } from "../../support/service.ts";

const setRole = (owner, { account }, staffRole, more) =>
  owner.put(`admin/staff/${account.id}/role`, { staffRole, ...more });
const remove = (owner, { account }) => owner.send("DELETE", `admin/staff/${account.id}`);
const codeOf = async (sending) => (await sending).body.code;

test("an invitation with no role makes an owner, and a customer has no staff role", async () => {
  const service = await startDesk();
  const colleague = await joinDesk(service, undefined, { fullName: "colleague" });

  expect(await ok(colleague.get("me"))).toMatchObject({ role: "staff", staffRole: "owner", cities: null });
  expect(await ok(service.asha.get("me"))).toMatchObject({ role: "customer", staffRole: null });
});

test("an unknown role, and cities for anyone but a dispatcher, are refused by field", async () => {
  const { desk } = await startDesk();
  const invite = async (access) =>
    (await desk.post("admin/staff", { fullName: "Sample", email: "sample@example.com", ...access })).body.fieldErrors;

  expect(await invite({ staffRole: "customer" })).toEqual({ staffRole: expect.stringContaining("dispatcher") });
  expect(await invite({ staffRole: "accountant", cities: ["Delhi"] })).toEqual({ cities: expect.any(String) });
});

test("a new role holds from the next request, and a stale form does not undo it", async () => {
  const service = await startDesk();
  const { desk } = service;
  const colleague = await joinDesk(service, "dispatcher");
  const { version } = await ok(desk.get(`admin/staff/${colleague.account.id}`));

  await ok(setRole(desk, colleague, "accountant", { openedVersion: version }));
  await ok(setRole(desk, colleague, "accountant", { openedVersion: version }));

  expect((await setRole(desk, colleague, "owner", { openedVersion: version })).status).toBe(409);
  expect((await colleague.get("admin/finance/dues")).status).toBe(200);
  expect(await codeOf(colleague.bookForCaller())).toBe("not_permitted");
});

test("the last owner can be neither removed nor demoted, whoever else is on the staff", async () => {
  const service = await startDesk();
  const { desk } = service;
  await joinDesk(service, "dispatcher");
  await ok(desk.post("admin/staff", { fullName: "Only Invited", email: "invited@example.com" }));

  expect(await codeOf(setRole(desk, desk, "editor"))).toBe("last_staff");
  expect(await codeOf(remove(desk, desk))).toBe("last_staff");
  expect((await ok(desk.get("me"))).staffRole).toBe("owner");
});

test.each([
  ["each other", (one, other) => [setRole(one, other, "editor"), setRole(other, one, "editor")]],
  ["themselves", (one, other) => [setRole(one, one, "editor"), remove(other, other)]],
])("two owners who demote %s at once leave one owner", async (_, send) => {
  const service = await startDesk();
  const owners = [service.desk, await joinDesk(service, "owner", { fullName: "partner" })];

  const replies = await Promise.all(send(...owners));

  expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  const roles = await Promise.all(owners.map(async (owner) => (await owner.get("me")).body.staffRole));
  expect(roles.filter((role) => role === "owner")).toHaveLength(1);
});

test("an owner's invitations end when they stop being one", async () => {
  const service = await startDesk();
  const partner = await joinDesk(service, "owner", { fullName: "partner" });
  await ok(partner.post("admin/staff", { fullName: "Spare", email: "spare@example.com" }));
  await service.mailTo("spare@example.com");

  await ok(setRole(service.desk, partner, "editor"));

  const token = lastToken(service.smtp.received);
  expect((await service.visitor.post("passwords", { token, password: PASSWORD })).status).toBe(410);
});

test("history keeps the role that someone acted in, after it changes and after they leave", async () => {
  const service = await startDesk();
  const { desk, asha, show } = service;
  const colleague = await joinDesk(service, "dispatcher");
  const { id } = await ok(asha.book());
  await ok(colleague.post(`admin/bookings/${id}/cancel`, { reason: "Flooded" }));

  await ok(setRole(desk, colleague, "editor"));
  await ok(remove(desk, colleague));
  await joinDesk(service, "accountant", { fullName: "asha" });

  expect((await show(id)).history).toMatchObject([
    { kind: "confirmed", actorName: "asha", actorRole: "customer", actedAs: "customer" },
    { kind: "cancelled", actorName: "dispatcher", actorRole: "staff", actedAs: "dispatcher" },
  ]);
});

test("a dashboard holds only what the role may use", async () => {
  const service = await startDesk();
  await ok(service.asha.book());
  const partsFor = async (role) => {
    const { attention, ...rest } = await ok((await joinDesk(service, role)).get("admin/dashboard"));
    return Object.keys({ ...rest, ...attention, ...rest.days?.[0] });
  };
  const MONEY = ["takingsPaise", "refundsOwed"];

  const dispatcher = await partsFor("dispatcher");
  expect(dispatcher).toEqual(expect.arrayContaining(["today", "jobs", "licences", "activeUsers"]));
  expect(dispatcher.filter((part) => [...MONEY, "unsentMail"].includes(part))).toEqual([]);
  const accountant = await partsFor("accountant");
  expect(accountant).toEqual(expect.arrayContaining([...MONEY, "today"]));
  expect(accountant).not.toContain("licences");
  expect(await partsFor("editor")).toEqual([]);
});

test("an accountant reads a booking without its driver's link, and a dispatcher cannot change a closed bill", async () => {
  const service = await startMoneyDesk();
  const [accountant, dispatcher] = [await joinDesk(service, "accountant"), await joinDesk(service, "dispatcher")];
  const id = await service.book();
  const trip = { started: "2030-03-05T10:00", ended: "2030-03-05T13:00" };
  expect((await ok(accountant.get(`admin/bookings/${id}`))).jobUrl).toBeNull();
  service.at("03-05T14:00");
  await ok(dispatcher.onBill(id, "trip", trip));
  await ok(dispatcher.onBill(id, "close-bill"));
  const { totalPaise } = await service.bill(id);

  expect(await codeOf(dispatcher.onBill(id, "trip", { ...trip, tollsPaise: 100_00 }))).toBe("not_permitted");
  expect((await dispatcher.onBill(id, "reopen", {})).status).toBeGreaterThanOrEqual(400);
  expect((await service.bill(id)).totalPaise).toBe(totalPaise);
});

/** Driver 1 is in Delhi, and driver 2 in Mumbai. */
async function twoCities() {
  const service = await startDesk();
  const bala = await service.register("bala");
  const [own, other] = [await ok(service.asha.book()), await ok(bala.book({ driverId: 2 }))];
  return { ...service, bala, own, other, delhi: await joinDesk(service, "dispatcher", { cities: ["delhi"] }) };
}

test("a dispatcher who is kept to a city sees only its bookings, drivers and customers", async () => {
  const { delhi, own, other } = await twoCities();
  const idsIn = async (path, query) => (await ok(delhi.get(path, query))).items.map(({ id }) => id);

  expect(await idsIn("admin/bookings")).toEqual([own.id]);
  expect(await idsIn("admin/bookings", { search: "bala" })).toEqual([]);
  expect(await idsIn("admin/drivers")).toEqual([1]);
  expect((await ok(delhi.get("admin/customers"))).items).toMatchObject([{ fullName: "asha" }]);
  for (const [path, query] of [
    ["admin/bookings.csv"],
    ["admin/dashboard"],
    ["admin/schedule", { date: "2030-03-05" }],
  ]) {
    const shown = JSON.stringify(await ok(delhi.get(path, query)));
    expect(shown, path).toContain(own.id.slice(0, 8));
    expect(shown, path).not.toContain(other.id.slice(0, 8));
  }
  expect((await delhi.get(`admin/bookings/${other.id}`)).status).toBe(404);
});

test("and can change nothing in another city, nor move anything there", async () => {
  const { delhi, desk, bala, own, other, show } = await twoCities();
  const { id: leaveId } = await ok(desk.giveLeave(2, "2030-03-20"));
  const mumbaiRow = "Sample,35,Mumbai,6000000009,10,300,2000,Hindi,Sedan,,,";
  const file = Buffer.from(`${CSV_HEADER}\n${mumbaiRow}`).toString("base64");

  const refused = {
    cancel: await delhi.post(`admin/bookings/${other.id}/cancel`, { reason: "Sample" }),
    block: await delhi.put(`admin/customers/${bala.account.id}/blocked`, { blocked: true }),
    book: await delhi.bookForCaller({ driverId: 2, date: "2030-03-09" }),
    replace: await delhi.replaceDriver(own.id, 3),
    leave: await delhi.giveLeave(2, "2030-03-25"),
    endLeave: await delhi.send("DELETE", `admin/drivers/2/time-off/${leaveId ?? 1}`),
    retire: await delhi.put("admin/drivers/2/retired", { retired: true }),
    add: await delhi.post("admin/drivers", { ...DRIVER, city: "Mumbai" }),
    moveAway: await delhi.put("admin/drivers/1", { ...DRIVER, city: "Mumbai" }),
    takeOver: await delhi.put("admin/drivers/2", DRIVER),
  };

  for (const [what, { status }] of Object.entries(refused)) expect([403, 404], what).toContain(status);
  expect((await ok(delhi.post("admin/driver-imports", { file }))).id).toBeNull();
  expect((await show(other.id)).status).toBe("confirmed");
  await ok(delhi.bookForCaller({ date: "2030-03-09" }));
  await ok(delhi.post("admin/drivers", DRIVER));
});

test("the log says who changed settings, rates, roles and money, once each and only if it worked", async () => {
  const service = await startMoneyDesk();
  const { desk, setRules } = service;
  const [accountant, dispatcher] = [await joinDesk(service, "accountant"), await joinDesk(service, "dispatcher")];
  const id = await service.book();
  service.at("03-05T14:00");
  await ok(
    dispatcher.onBill(id, "trip", { started: "2030-03-05T10:00", ended: "2030-03-05T13:00", tollsPaise: 40_00 }),
  );
  const driver = await ok(dispatcher.post("admin/drivers", DRIVER));
  const discount = { amountPaise: 100_00, reason: "Late", requestKey: "once" };
  const latest = async (topic) => (await ok(desk.get("admin/changes", { topic }))).items;

  for (let sent = 0; sent < 2; sent++) {
    await ok(setRules({ nightChargePaise: 250_00 }));
    await ok(dispatcher.put(`admin/drivers/${driver.id}`, { ...DRIVER, hourlyRatePaise: 550_00 }));
    await ok(accountant.onBill(id, "discounts", discount));
  }
  expect(
    (await accountant.onBill(id, "discounts", { ...discount, amountPaise: 9000_00, requestKey: "b" })).status,
  ).toBe(400);
  await ok(setRole(desk, dispatcher, "dispatcher", { cities: ["Delhi", "Mumbai"] }));
  await ok(remove(desk, accountant));

  expect((await latest("settings")).filter(({ details }) => details.join().includes("₹0 to ₹250"))).toHaveLength(1);
  expect(await latest("rates")).toMatchObject([
    {
      actedAs: "dispatcher",
      summary: "Changed the rates of Sample Driver",
      details: [expect.stringContaining("₹500 to ₹550")],
    },
    { summary: "Added Sample Driver" },
  ]);
  expect(await latest("money")).toMatchObject([
    {
      actorName: "accountant",
      actedAs: "accountant",
      summary: "Gave a discount",
      details: [expect.stringMatching(/₹100.*Late/)],
      bookingId: id,
    },
    { actedAs: "dispatcher", details: [expect.stringContaining("₹40"), expect.stringMatching(/^Before: .*₹0/)] },
  ]);
  expect((await ok(desk.get("admin/changes", { search: "night charge" }))).items).toMatchObject([
    { topic: "settings" },
  ]);
  expect((await latest("roles")).slice(0, 2).map(({ summary }) => summary)).toEqual([
    "Removed accountant (accountant)",
    "Changed dispatcher from dispatcher to dispatcher in Delhi, Mumbai",
  ]);
});
