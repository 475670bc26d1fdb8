import { expect, test } from "vitest";
import { forgetLastMail } from "../../../booking-service/src/dispatch/accounts/account-mail-store.ts";
import { PASSWORD } from "../../support/api-client.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { dumpTables } from "../../support/dump-tables.ts";
import { lastToken } from "../../support/mail-files.ts";
import { ok } from "../../support/money-desk.ts";
import { startDesk } from "../../support/service.ts";

const RECORDS = "admin/customer-records";
const PHONE = "6000000002";

async function startCustomers() {
  const service = await startDesk();
  const { desk, mailTo } = service;
  const list = async (query, staff = desk) => (await ok(staff.get(RECORDS, query))).items;
  const record = async (phone = PHONE) => {
    const { id } = (await list({ search: phone })).find((each) => each.id && each.phone.endsWith(phone));
    return ok(desk.get(`${RECORDS}/${id}`));
  };
  return {
    ...service,
    list,
    record,
    async edit(changes, phone) {
      const opened = await record(phone);
      return ok(desk.put(`${RECORDS}/${opened.id}`, { ...opened, ...changes }));
    },
    block: async (blocked, more) => ok(desk.put(`${RECORDS}/${(await record()).id}/blocked`, { blocked, ...more })),
    blockLogin: ({ account }, blocked) => ok(desk.put(`admin/customers/${account.id}/blocked`, { blocked })),
    canLogIn: async ({ account: { email } }) =>
      (await service.visitor.post("sessions", { email, password: PASSWORD })).status === 201,
    verify: async (login) => ok(login.post("me/verify-email", { token: lastToken(await mailTo(login.account.email)) })),
    close: (login) => ok(login.post("me/close", { currentPassword: PASSWORD })),
  };
}

test("the list has each caller and each login once, and finds a number however it is typed", async () => {
  const { asha, desk, register, list } = await startCustomers();
  await ok(asha.book({ phone: "6000000001" }));
  await ok(asha.put("me", { fullName: "Asha Renamed" }));
  await ok(desk.bookForCaller({ driverId: 2, contactName: "caller" }));
  await ok(desk.bookForCaller({ driverId: 3, contactName: "caller", phone: "+91 60000-00002" }));
  const bala = await register("bala");

  expect(await list()).toMatchObject([
    { id: expect.any(Number), name: "asha", phone: "+916000000001", login: { id: asha.account.id } },
    { id: null, name: "bala", login: { id: bala.account.id } },
    { id: expect.any(Number), name: "caller", phone: "+916000000002", login: null },
  ]);
  expect(await list({ pageSize: 2, page: 2 })).toMatchObject([{ name: "caller" }]);
  for (const search of [PHONE, "060000 00002", "+91 (60000) 00002", "0091-6000000002", "६००००००००२", "CALL"])
    expect(await list({ search }), search).toMatchObject([{ name: "caller" }]);
  expect(await list({ search: "renamed" })).toMatchObject([{ phone: "+916000000001" }]);
  expect(await list({ search: "%" })).toEqual([]);
});

test("a record is added once, and an edit from a stale form is refused", async () => {
  const { desk } = await startCustomers();
  const details = { name: "Sample", phone: PHONE, gearbox: "Automatic" };
  const added = await ok(desk.post(RECORDS, details));

  expect((await ok(desk.post(RECORDS, details))).id).toBe(added.id);
  expect((await desk.post(RECORDS, { ...details, name: "Other" })).body.code).toBe("customer_exists");
  expect((await desk.post(RECORDS, { name: "", phone: "", gearbox: "x" })).body.fieldReasons).toMatchObject({
    name: { code: "field.required" },
    phone: { code: "field.required" },
    gearbox: { code: "field.gearbox" },
  });

  const edit = (notes) => desk.put(`${RECORDS}/${added.id}`, { ...details, notes, openedVersion: added.version });
  await ok(edit("First"));
  await ok(edit("First"));
  expect((await edit("Second")).body.code).toBe("changed_meanwhile");
  expect((await ok(desk.get(`${RECORDS}/${added.id}`))).notes).toBe("First");
});

test("a customer has their trips, dues, places and drivers, and staff hear of a barred driver's bookings", async () => {
  const { desk, setClock, show, record } = await startCustomers();
  const past = await ok(desk.bookForCaller({ pickupLocation: "Office", dropoffLocation: "home" }));
  const coming = await ok(desk.bookForCaller({ date: "2030-03-20", pickupLocation: "Home" }));
  await ok(desk.bookForCaller({ date: "2030-03-21", phone: "6000000003", pickupLocation: "A stranger's" }));
  setClock("2030-03-06T00:00Z");
  await ok(desk.onBill(past.id, "close", { outcome: "completed" }));
  await ok(desk.onBill(past.id, "close-bill", {}));

  const { id, ...shown } = await record();
  expect(shown).toMatchObject({
    places: ["Home", "Office", "Terminal 3"],
    usualDriver: { id: 1, setByStaff: false },
    dues: [{ id: past.id, standing: "due" }],
    duePaise: 900_00,
  });
  expect((await show(past.id)).customerRecordId).toBe(id);
  const trips = await ok(desk.get("admin/bookings", { customerRecordId: id }));
  expect(trips.items.map((trip) => trip.id)).toEqual([coming.id, past.id]);

  const prefer = (driverId, preference) => ok(desk.put(`${RECORDS}/${id}/drivers/${driverId}`, { preference }));
  await prefer(1, "barred");
  expect(await prefer(1, "barred")).toMatchObject({ usualDriver: null, barredDrivers: [{ id: 1, comingBookings: 1 }] });
  expect((await desk.bookForCaller({ date: "2030-03-25" })).body.reason.code).toBe("driver_busy.barred");
  expect(await prefer(1, "usual")).toMatchObject({ usualDriver: { id: 1, setByStaff: true }, barredDrivers: [] });
  expect(await prefer(1, "none")).toMatchObject({ usualDriver: { setByStaff: false } });
});

test("correcting a number gives the right one a record, and drops the wrong one's unless staff have used it", async () => {
  const { desk, list, edit } = await startCustomers();
  const { id } = await ok(desk.bookForCaller());
  const correct = async (phone) => {
    await ok(desk.put(`admin/bookings/${id}/contact`, { contactName: "Sample Caller", phone }));
    return (await list({ search: "Sample Caller" })).map((each) => each.phone);
  };

  expect(await correct("6000000003")).toEqual(["+916000000003"]);
  await edit({ notes: "Rings twice" }, "6000000003");
  expect(await correct("6000000004")).toEqual(["+916000000003", "+916000000004"]);
});

test("blocking a login or its record blocks both, and unblocking either undoes both", async () => {
  const { asha, desk, register, block, blockLogin, canLogIn } = await startCustomers();
  await ok(asha.book({ phone: PHONE }));
  const bala = await register("bala");
  const standing = async () => [await canLogIn(asha), (await desk.bookForCaller({ driverId: 2 })).body.code];

  await blockLogin(asha, true);
  expect(await standing()).toEqual([false, "account_blocked"]);
  expect((await bala.book({ driverId: 3, phone: PHONE })).body.code).toBe("account_blocked");
  expect(await block(false)).toMatchObject({ blocked: false, login: { blocked: false } });
  await block(true);
  expect(await standing()).toEqual([false, "account_blocked"]);
  await blockLogin(asha, false);
  expect(await standing()).toEqual([true, undefined]);

  await ok(bala.put("me", { fullName: "bala", phone: "6000000009" }));
  await blockLogin(bala, true);
  expect((await desk.bookForCaller({ driverId: 3, phone: "6000000009" })).body.code).toBe("account_blocked");
});

test.each(["before", "after"])("a login that typed a caller's number %s they did cannot reach it", async (when) => {
  const { asha, desk, register, record, edit, verify, close, blockLogin } = await startCustomers();
  const prankster = await register("prankster");
  await verify(prankster);
  const bookings = [() => prankster.book({ phone: PHONE, driverId: 2 }), () => desk.bookForCaller()];
  for (const book of when === "before" ? bookings : bookings.reverse()) await ok(book());
  await edit({ address: "Private House" });
  await ok(asha.book({ phone: PHONE, driverId: 3 }));

  for (const login of [prankster, asha]) expect((await ok(login.get("me/data"))).customerRecords).toEqual([]);
  await blockLogin(asha, true);
  await blockLogin(prankster, true);
  await ok(desk.bookForCaller({ date: "2030-03-20" }));

  await blockLogin(prankster, false);
  await close(await asha.logIn({ email: "prankster@example.com", password: PASSWORD }));
  expect(await record()).toMatchObject({ name: "Sample Caller", email: null, address: "Private House", login: null });
});

test("a number that was blocked with a prankster is freed for its owner, and the prankster stays out", async () => {
  const { asha, desk, list, block, blockLogin, canLogIn } = await startCustomers();
  await ok(asha.book({ phone: PHONE }));
  await blockLogin(asha, true);
  expect((await desk.bookForCaller({ driverId: 2 })).body.detail).toMatch(/This number is blocked/);

  expect(await block(false, { notTheLogins: true })).toMatchObject({ blocked: false, email: null, login: null });

  await ok(desk.bookForCaller({ driverId: 2 }));
  expect(await canLogIn(asha)).toBe(false);
  expect(await list({ search: "asha@example.com" })).toMatchObject([{ id: null, blocked: true }]);
});

test("a login's download and closing take in the record that it made, and one with its email once verified", async () => {
  const { asha, desk, list, edit, verify, close } = await startCustomers();
  await ok(asha.book({ phone: PHONE }));
  await edit({ notes: "Own" });
  await ok(desk.post(RECORDS, { name: "asha", phone: "6000000003", email: "asha@example.com", notes: "By email" }));
  const notes = async () => (await ok(asha.get("me/data"))).customerRecords.map((each) => each.notes);

  expect(await notes()).toEqual(["Own"]);
  await verify(asha);
  expect(await notes()).toEqual(["Own", "By email"]);
  await close(asha);
  expect(await list()).toEqual([]);
});

test("staff download a caller's data, and erase it once it is settled, leaving only the documents", async () => {
  const { desk, db, deps, setClock, mailTo, record, edit, show } = await startCustomers();
  const caller = {
    contactName: "Private Person",
    contactEmail: "private@example.com",
    pickupLocation: "Private House",
  };
  const past = await ok(desk.bookForCaller(caller));
  const coming = await ok(desk.bookForCaller({ ...caller, date: "2030-03-20" }));
  await edit({ notes: "Private note", car: "Private car" });
  const path = `${RECORDS}/${(await record()).id}`;
  expect(await ok(desk.get(`${path}/data`))).toMatchObject({
    customerRecord: { notes: "Private note" },
    bookings: [{ id: past.id, pickupLocation: "Private House" }, { id: coming.id }],
  });

  setClock("2030-03-06T00:00Z");
  for (const [reason, step, body] of [
    ["has not been billed", "close", { outcome: "completed" }],
    ["bill that is still open", "close-bill", {}],
    ["balance to collect", "payments", { amountPaise: 900_00, method: "cash", requestKey: "paid" }],
  ]) {
    expect((await desk.send("DELETE", path)).body.detail).toMatch(new RegExp(`${past.id.slice(0, 8)}.*${reason}`));
    await ok(desk.onBill(past.id, step, body));
  }
  expect((await show(coming.id)).status).toBe("confirmed");
  const documents = await db.selectFrom("documents").selectAll().execute();

  expect(await ok(desk.send("DELETE", path))).toEqual({ cancelledBookings: 1, numberKept: false });

  await forgetLastMail(deps);
  expect((await mailTo(caller.contactEmail)).at(-1).subject).toMatch(/^Booking cancelled/);
  await forgetLastMail(deps);
  expect((await dumpTables(db)).filter((row) => /private|6000000002/i.test(row))).toEqual([]);
  expect(JSON.stringify(documents)).toContain("Private Person");
  expect(await db.selectFrom("documents").selectAll().execute()).toEqual(documents);
  expect(await show(past.id)).toMatchObject({ contactName: "Erased customer", totalPaise: 900_00 });
  expect((await ok(desk.get("admin/changes", { topic: "customers" }))).items).toHaveLength(1);
  expect((await desk.send("DELETE", path)).status).toBe(404);
});

test("erasing a caller lifts no block, and leaves the bookings of a login that gave their number", async () => {
  const { asha, desk, record, edit, block, show } = await startCustomers();
  await ok(desk.bookForCaller());
  const hers = await ok(asha.book({ phone: PHONE, driverId: 2 }));
  await edit({ notes: "Private note" });
  const { id } = await block(true);

  expect((await ok(desk.get(`${RECORDS}/${id}/data`))).bookings).toHaveLength(1);
  expect(await ok(desk.send("DELETE", `${RECORDS}/${id}`))).toEqual({ cancelledBookings: 1, numberKept: true });

  expect(await record()).toMatchObject({ name: "asha", notes: "", blocked: true });
  expect(await show(hers.id)).toMatchObject({ status: "confirmed", contactName: "asha" });
});

test("a dispatcher who is kept to a city has only its customers, and only their trips there", async () => {
  const service = await startCustomers();
  const { desk, visitor, list, record } = service;
  const drivers = (await ok(visitor.get("drivers"))).items;
  const [here, away] = [drivers[0], drivers.find(({ city }) => city !== drivers[0].city)];
  const local = await joinDesk(service, "dispatcher", { cities: [here.city] });
  await ok(desk.bookForCaller({ driverId: away.id, pickupLocation: "Away" }));
  await ok(desk.bookForCaller({ driverId: here.id, pickupLocation: "Here", date: "2030-03-09" }));
  await ok(desk.bookForCaller({ driverId: away.id, phone: "6000000003", date: "2030-03-09" }));
  await ok(local.post(RECORDS, { name: "Added", phone: "6000000004", city: here.city }));
  const [both, other] = [`${RECORDS}/${(await record()).id}`, `${RECORDS}/${(await record("6000000003")).id}`];

  expect((await list({}, local)).map(({ phone }) => phone)).toEqual(["+916000000004", "+916000000002"]);
  expect((await ok(local.get(both))).places).toEqual(["Here", "Terminal 3"]);
  for (const [status, method, path, body] of [
    [404, "GET", other],
    [404, "PUT", other, { name: "Changed" }],
    [404, "PUT", `${other}/blocked`, { blocked: true }],
    [404, "PUT", `${other}/drivers/${here.id}`, { preference: "barred" }],
    [404, "GET", `${other}/data`],
    [404, "DELETE", other],
    [403, "GET", `${both}/data`],
    [403, "DELETE", both],
    [403, "PUT", `${both}/drivers/${away.id}`, { preference: "barred" }],
    [403, "POST", RECORDS, { name: "Added", phone: "6000000005", city: away.city }],
  ])
    expect((await local.send(method, path, body)).status, `${method} ${path}`).toBe(status);
});

test("a phone booking fills in a record only under its own name", async () => {
  const { desk, record } = await startCustomers();
  await ok(desk.bookForCaller());
  await ok(desk.bookForCaller({ driverId: 2, contactName: "Sample Stranger", contactEmail: "stranger@example.com" }));
  expect((await record()).email).toBe(null);
  await ok(desk.bookForCaller({ driverId: 3, contactName: "sample caller", contactEmail: "caller@example.com" }));
  expect((await record()).email).toBe("caller@example.com");
});
