import { expect, test } from "vitest";
import { closePaidBills } from "../../../booking-service/src/dispatch/open-bills/close-paid-bills.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";
import { startDesk } from "../../support/service.ts";

async function startClosingDesk() {
  const service = await startMoneyDesk();
  const { desk, show } = service;
  let days = 0;
  return {
    ...service,
    /** Ten to one with Rajesh, for ₹900, each on the day after the last. The clock is left at five. */
    async driven({ ended = "13:00", booking, beforeTrip, ...costs } = {}) {
      const day = `03-${10 + days++}`;
      const { id } = await ok(desk.bookForCaller({ date: `2030-${day}`, ...booking }));
      await beforeTrip?.(id);
      service.at(`${day}T17:00`);
      await ok(service.trip(id, `${day}T10:00`, `${day}T${ended}`, { cashPaise: 900_00, ...costs }));
      return id;
    },
    async isClosedAt(time, id) {
      service.at(time);
      await Promise.all([closePaidBills(service.deps), closePaidBills(service.deps)]);
      return (await show(id)).bill.final;
    },
    openBills: async (staff = desk) => (await ok(staff.get("admin/bookings/open-bills"))).items,
    payOnline: async (id) => service.comeBack(service.razorpay.pay((await ok(desk.onBill(id, "payment-link"))).url)),
  };
}

test("a paid bill closes by itself a day after its trip, once, with its invoice and history", async () => {
  const { driven, isClosedAt, show, register, statement } = await startClosingDesk();
  const id = await driven({ tollsPaise: 500_00, cashPaise: 1400_00 });

  expect(await isClosedAt("03-11T12:59", id)).toBe(false);
  expect(await isClosedAt("03-11T13:00", id)).toBe(true);
  const { history, attention } = await show(id);
  expect(history.filter(({ kind }) => kind === "billed")).toMatchObject([
    { actedAs: "system", note: expect.stringMatching(/^₹1,400, by itself/) },
  ]);
  expect([attention, await register()]).toEqual([null, ["INV 1 1400"]]);
  expect((await statement(1)).passThroughPaise).toBe(500_00);
});

test("it waits for an hour after staff last changed the trip, and for ever when the setting is 0", async () => {
  const { driven, isClosedAt, setRules, at, trip } = await startClosingDesk();
  const id = await driven();
  await ok(setRules({ autoCloseHours: 0 }));
  expect(await isClosedAt("03-20T09:00", id)).toBe(false);

  await ok(setRules({ autoCloseHours: 2 }));
  at("03-20T10:00");
  await ok(trip(id, "03-10T10:00", "03-10T12:55", { cashPaise: 900_00 }));
  expect(await isClosedAt("03-20T10:59", id)).toBe(false);
  expect(await isClosedAt("03-20T11:00", id)).toBe(true);
});

test("a bill with anything unusual waits for staff, and says why", async () => {
  const service = await startClosingDesk();
  const { desk, driven, isClosedAt, openBills, byHand, payOnline } = service;
  const ids = {
    due: await driven({ cashPaise: 899_00 }),
    overpaid: await driven({ beforeTrip: payOnline, cashPaise: 100_00 }),
    overtime: await driven({ ended: "14:00", cashPaise: 1200_00 }),
    expenses: await driven({ tollsPaise: 400_00, parkingPaise: 101_00, cashPaise: 1401_00 }),
    no_address: await driven({ booking: { billingGstin: "29AAAAA0000A1ZY" } }),
    reopened: await driven(),
    refund: await driven({ beforeTrip: (id) => ok(byHand(id, "payment", 100_00)) }),
  };
  await ok(desk.onBill(ids.reopened, "close-bill"));
  await ok(desk.onBill(ids.reopened, "reopen-bill"));
  await ok(byHand(ids.refund, "refund", 100_00));

  const { id: long } = await ok(desk.bookForCaller({ date: "2030-03-20", bookingType: "daily", duration: 1 }));
  const { id: shared } = await ok(desk.bookForCaller({ date: "2030-03-22" }));
  service.at("03-22T11:00");
  await ok(service.trip(long, "03-20T10:00", "03-21T09:00", { cashPaise: (await service.bill(long)).totalPaise }));
  await ok(service.trip(shared, "03-22T10:00"));
  await ok(desk.replaceDriver(shared, 2));
  service.at("03-22T13:00");
  await ok(service.trip(shared, "03-22T10:00", "03-22T13:00", { cashPaise: 900_00 }));

  await isClosedAt("03-30T09:00", long);
  expect((await openBills()).map(({ id, oddities }) => [id, oddities])).toEqual(
    Object.entries({ ...ids, duty_hours: long, handed_over: shared }).map(([oddity, id]) => [id, [oddity]]),
  );
});

test("open bills come after the trips that need attention", async () => {
  const { desk, driven } = await startClosingDesk();
  await driven();
  await ok(desk.bookForCaller({ date: "2030-03-20" }));
  await ok(desk.giveLeave(1, "2030-03-20"));
  const { items } = (await ok(desk.get("admin/dashboard"))).attention.bookings;
  expect(items.map(({ attention }) => attention)).toEqual(["time_off", "not_billed"]);
});

test("the setting is off for a firm that was saved without it, and a program that leaves it out does not change it", async () => {
  const { db, desk, setRules } = await startDesk();
  const { autoCloseHours, ...released } = await ok(desk.get("firm"));
  expect(autoCloseHours).toBe(24);
  await ok(setRules({ autoCloseHours: 6 }));
  expect(await ok(desk.put("admin/firm", { ...released, brand: "Ours" }))).toMatchObject({
    brand: "Ours",
    autoCloseHours: 6,
  });
  expect((await setRules({ autoCloseHours: 721 })).body.fieldErrors).toHaveProperty("autoCloseHours");

  await db
    .updateTable("firm")
    .set({ json: JSON.stringify({ brand: "Older" }) })
    .execute();
  expect((await ok(desk.put("admin/firm", released))).autoCloseHours).toBe(0);
});

test("bills close together, those that cannot are left and named, and twice is harmless", async () => {
  const service = await startClosingDesk();
  const { desk, driven, openBills, register, payOnline } = service;
  const [paid, unpaid, changed] = [await driven(), await driven({ cashPaise: 0 }), await driven()];
  const unaddressed = await driven({ booking: { billingGstin: "29AAAAA0000A1ZY" } });
  const overpaid = await driven({ beforeTrip: payOnline, cashPaise: 100_00 });
  const coming = await ok(desk.bookForCaller({ date: "2030-03-28" }));
  const bills = [...(await openBills()), coming];
  await ok(service.discount(changed, 50_00));

  const mumbai = await joinDesk(service, "dispatcher", { cities: ["Mumbai"] });
  expect(await openBills(mumbai)).toEqual([]);
  expect((await ok(mumbai.post("admin/bookings/close-bills", { bills }))).left).toHaveLength(6);

  const left = [
    { id: changed, detail: "The bill has changed to ₹850. Please look at it again." },
    { id: unaddressed, reason: { code: "field.billing_address" } },
    { id: overpaid, reason: { code: "not_allowed_now.close_alone", values: { refundPaise: 100_00 } } },
    { id: coming.id, reason: { code: "not_allowed_now.close_bill" } },
  ];
  const close = () => ok(desk.post("admin/bookings/close-bills", { bills }));
  expect(await close()).toMatchObject({ closed: [paid, unpaid], alreadyClosed: [], left });
  expect(await close()).toMatchObject({ closed: [], alreadyClosed: [paid, unpaid], left });
  expect((await register()).filter((document) => !document.startsWith("ADV"))).toEqual(["INV 1 900", "INV 2 900"]);
  expect((await service.bill(overpaid)).refundingPaise).toBe(0);
  expect((await desk.post("admin/bookings/close-bills", { bills: [] })).body.fieldErrors).toEqual({
    bills: "Tick at least one bill.",
  });
});

test("a bill that is no longer paid is left open, and shows on its customer's page", async () => {
  const { desk, driven, openBills, trip } = await startClosingDesk();
  const id = await driven();
  const bills = await openBills();
  const owed = async () => {
    const [record] = (await ok(desk.get("admin/customer-records", { search: "6000000002" }))).items;
    const { duePaise, openBillsPaise } = await ok(desk.get(`admin/customer-records/${record.id}`));
    return [duePaise, openBillsPaise];
  };
  expect(await owed()).toEqual([0, 0]);
  await ok(trip(id, "03-10T10:00", "03-10T13:00", { cashPaise: 0 }));

  expect(await ok(desk.post("admin/bookings/close-bills", { bills }))).toMatchObject({
    closed: [],
    left: [{ id, detail: "The balance has changed to ₹900. Please look at it again." }],
  });
  expect(await owed()).toEqual([0, 900_00]);
  await ok(desk.post("admin/bookings/close-bills", { bills: await openBills() }));
  expect(await owed()).toEqual([900_00, 0]);
});
