import { toDateField, toTimeField } from "@drivesaathi/shared/domain/india-time";
import { expect, test } from "vitest";
import { allotFlagged } from "../../../booking-service/src/workers.ts";
import { OWNER } from "../../support/api-client.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { ok } from "../../support/money-desk.ts";
import { startPayingDesk } from "../../support/paying-desk.ts";
import { ANY_DRIVER, DRIVER, LOCAL_TARIFF } from "../../support/sample-driver.ts";
import { NO_LIMITS } from "../../support/service-process.ts";

const PHONE = "6000000002";
const ASKED = { city: "Nashik", bookingType: "hourly", date: "2030-03-05", startTime: "10:00", duration: 3 };
const onDay = (day) => ({ date: `2030-03-${String(day).padStart(2, "0")}` });

/** A firm whose drivers in Nashik are Amit, Bela and Chand, with ids from 1, unless others are given. */
async function startCity({ drivers = [{}, {}, {}], tariff = true, rules } = {}) {
  const { MAX_UPCOMING_BOOKINGS_NEW } = NO_LIMITS;
  const service = await startPayingDesk({ rules, env: { SAMPLE_DATA: "false", MAX_UPCOMING_BOOKINGS_NEW } });
  const { asha, desk, deps, show, mailTo } = service;
  for (const [index, details] of drivers.entries()) {
    const name = ["Amit", "Bela", "Chand", "Dev"][index] ?? `Sample ${index}`;
    await ok(desk.post("admin/drivers", { ...DRIVER, city: "Nashik", name, ...details }));
  }
  if (tariff) await ok(desk.post("admin/tariffs", LOCAL_TARIFF));
  const ask = (trip) => asha.book({ ...ANY_DRIVER, phone: PHONE, ...trip });
  return {
    ...service,
    ask,
    nameFor: async (trip) => (await ok(ask(trip))).driverName,
    edit: async (id, changes) =>
      ok(desk.put(`admin/drivers/${id}`, { ...(await ok(desk.get(`admin/drivers/${id}`))), ...changes })),
    async prefer(preference, ...driverIds) {
      const [{ id }] = (await ok(desk.get("admin/customer-records", { search: PHONE }))).items;
      for (const driverId of driverIds)
        await ok(desk.put(`admin/customer-records/${id}/drivers/${driverId}`, { preference }));
    },
    runWorker: () => allotFlagged(deps),
    jobPath: async (id) => new URL((await show(id)).jobUrl).pathname.replace("/job", "jobs"),
    driverNotices: async () => (await mailTo(OWNER.email)).filter(({ subject }) => subject.startsWith("Tell both")),
  };
}

test("the driver suits the city, the gearbox and the vehicle, and a refusal says which is lacking", async () => {
  const { ask, nameFor } = await startCity({
    drivers: [
      { city: "Thane", gearboxes: ["Automatic"], vehicleTypes: ["All types"] },
      { vehicleTypes: ["Luxury Sedan", "Van"] },
      { gearboxes: ["Automatic"] },
      { gearboxes: ["Automatic"], vehicleTypes: ["All types"] },
    ],
  });

  expect(await nameFor({ ...onDay(5), city: " nashik ", vehicleType: "Sedan" })).toBe("Chand");
  expect(await nameFor({ ...onDay(6), gearbox: "Automatic", vehicleType: "Van" })).toBe("Dev");
  expect(await nameFor({ ...onDay(7), gearbox: "Manual" })).toBe("Bela");
  for (const [trip, detail] of [
    [{ gearbox: "Manual", vehicleType: "SUV" }, "We have no driver in Nashik for that car."],
    [{ city: "Ooty" }, "We have no driver available in Ooty."],
  ])
    expect(await ask(trip)).toMatchObject({ status: 409, body: { code: "no_driver_free", detail } });
  for (const [trip, field] of [
    [{ city: " " }, "city"],
    [{ gearbox: "Tiptronic" }, "gearbox"],
    [{ tripType: "one_way", dropoffLocation: "Pune" }, "tripType"],
  ])
    expect((await ask(trip)).body.fieldErrors).toHaveProperty(field);
});

test("the one who suits is found behind many who do not", async () => {
  const { nameFor, prefer } = await startCity({ drivers: [...Array(14).fill({}), { gearboxes: ["Automatic"] }] });
  expect(await nameFor({ gearbox: "Automatic" })).toBe("Sample 14");
  await prefer("barred", ...Array.from({ length: 12 }, (_, index) => index + 1));
  expect(await nameFor(onDay(6))).toBe("Sample 12");
});

test("work goes round in turn, a named job counts, and a cancellation gives back the same place", async () => {
  const { asha, ask, nameFor } = await startCity();
  await ok(ask({ ...onDay(4), driverId: 1, dropoffLocation: "Ozar" }));
  const names = [];
  for (const day of [5, 6, 7, 8]) names.push(await nameFor(onDay(day)));
  expect(names).toEqual(["Bela", "Chand", "Amit", "Bela"]);

  await ok(asha.cancel((await ok(ask(onDay(9)))).id));
  await ok(asha.cancel((await ok(ask({ ...onDay(9), driverId: 2, dropoffLocation: "Ozar" }))).id));
  for (const day of [10, 11, 12]) names.push(await nameFor(onDay(day)));
  expect(names.slice(4)).toEqual(["Chand", "Amit", "Bela"]);
});

test("the usual driver is the one whom staff set, or else who drove most, and a barred one never comes", async () => {
  const { desk, ask, nameFor, register, setClock, prefer } = await startCity();
  const trips = [];
  for (const [day, driverId] of [2, 2, 3].entries())
    trips.push(await ok(ask({ ...onDay(day + 2), driverId, dropoffLocation: "Ozar" })));
  setClock("2030-03-04T20:00+05:30");
  for (const { id } of trips) await ok(desk.onBill(id, "close", { outcome: "completed" }));

  expect([await nameFor(onDay(6)), await nameFor(onDay(7))]).toEqual(["Bela", "Bela"]);
  expect((await ok(desk.bookForCaller({ ...ANY_DRIVER, ...onDay(8) }))).driverName).toBe("Bela");
  expect(await nameFor({ ...onDay(8), pickupLocation: "While Bela is out" })).toBe("Amit");
  const stranger = await register("bala");
  expect((await ok(stranger.book({ ...ANY_DRIVER, ...onDay(9), phone: PHONE }))).driverName).toBe("Chand");

  await prefer("usual", 3);
  expect(await nameFor(onDay(10))).toBe("Chand");
  await prefer("none", 3);
  await prefer("barred", 1, 2);
  expect(await nameFor(onDay(11))).toBe("Chand");
  expect((await ask({ ...onDay(11), pickupLocation: "A second car" })).body.code).toBe("no_driver_free");
  expect((await ask({ ...onDay(12), driverId: 2, dropoffLocation: "Ozar" })).body.detail).not.toContain("barred");
  expect((await desk.bookForCaller({ ...onDay(12), driverId: 2 })).body.detail).toContain("Bela is barred");
  expect(await ok(desk.giveLeave(3, "2030-03-11"))).toEqual({
    flaggedBookings: 1,
    reallottedBookings: 0,
    newDrivers: [],
  });
});

test("with nobody free, the earliest start can be booked, and no quarter of an hour before it can", async () => {
  // 6 March 2030 is a Wednesday.
  const { desk, visitor, ask } = await startCity({
    drivers: [{ weeklyDayOff: 3 }, { licenceExpiresOn: "2030-03-05" }, {}, { available: false }],
  });
  const named = (driverId, startTime, duration) => ok(desk.bookForCaller({ driverId, startTime, duration }));
  await named(1, "09:00", 12);
  await named(2, "08:10", 4);
  await named(2, "18:30", 2);
  await ok(desk.giveLeave(3, "2030-03-05", "2030-03-06", { toTime: "07:05" }));

  const offered = [];
  for (const pickupLocation of ["First", "Second"]) {
    const { status, body } = await ask({ pickupLocation });
    expect([status, body.code]).toEqual([409, "no_driver_free"]);
    expect(await ok(visitor.get("quote", ASKED))).toMatchObject({ earliestStart: body.earliestStart });
    const from = (instant) => ask({ pickupLocation, date: toDateField(instant), startTime: toTimeField(instant) });
    const earliest = Date.parse(body.earliestStart);
    expect((await from(earliest - 15 * 60_000)).status).toBe(409);
    offered.push([body.earliestStart, (await ok(from(earliest))).driverName]);
  }
  expect(offered).toEqual([
    [new Date("2030-03-05T13:15+05:30").toISOString(), "Bela"],
    [new Date("2030-03-06T07:15+05:30").toISOString(), "Chand"],
  ]);

  for (const driverId of [1, 3]) await ok(desk.giveLeave(driverId, "2030-03-10", "2030-03-20"));
  expect((await ask(onDay(10))).body).not.toHaveProperty("earliestStart");
});

test("a tariff's quote names no driver to a customer, and is what a round trip with no drop-off then costs", async () => {
  const { asha, desk, visitor, ask, mailTo } = await startCity();
  const quote = await ok(visitor.get("quote", { ...ASKED, duration: 1 }));
  expect(quote).toMatchObject({ driver: null, notFree: null, price: { totalPaise: 450_00 } });
  expect((await ok(desk.get("admin/bookings/quote", ASKED))).driver).toEqual({ id: 1, name: "Amit" });

  const booking = await ok(ask({ duration: 1, quotedTotalPaise: 450_00, quotedDriverId: 3 }));
  expect(booking).toMatchObject({ anyDriver: true, driverId: 1, duration: 3, endsAt: quote.endsAt, tripType: "local" });
  const { text } = (await mailTo("asha@example.com")).at(-1);
  expect([text.includes("Driver: Amit"), /drop-?off/i.test(text)]).toEqual([true, false]);
  expect((await ok(asha.get("me/quote", ASKED))).alreadyBooked).toBe(true);
  expect((await ok(visitor.get("quote", { ...ASKED, phone: PHONE }))).alreadyBooked).toBe(false);
});

test("with no tariff, the quoted driver comes at the quoted price, and another's price is asked about", async () => {
  const rates = [200_00, 300_00, 400_00].map((hourlyRatePaise) => ({ hourlyRatePaise }));
  const { desk, visitor, ask } = await startCity({ tariff: false, drivers: rates });
  const quote = await ok(visitor.get("quote", ASKED));
  expect([quote.driver, quote.price.totalPaise]).toEqual([{ id: 1, name: "Amit" }, 600_00]);
  const shown = { quotedDriverId: 1, quotedTotalPaise: 600_00 };
  await ok(desk.bookForCaller(onDay(6)));

  expect(await ok(ask(shown))).toMatchObject({ driverName: "Amit", totalPaise: 600_00 });
  const second = { ...shown, pickupLocation: "A second car" };
  const { status, body } = await ask(second);
  expect([status, body.code, body.toAccept.quotedTotalPaise]).toEqual([409, "price_changed", 900_00]);
  expect(await ok(ask({ ...second, ...body.toAccept }))).toMatchObject({ driverName: "Bela", totalPaise: 900_00 });
  expect((await ask({ tripType: "one_way" })).body.fieldErrors).toHaveProperty("dropoffLocation");
});

test("a request sent twice books once, and only a new key asks for a second driver", async () => {
  const { asha, desk, ask } = await startCity();
  const idsOf = async (...trips) => new Set(await Promise.all(trips.map(async (trip) => (await ok(ask(trip))).id)));

  const first = await idsOf({ requestKey: "a" }, { requestKey: "a" }, { requestKey: "a" });
  expect([first.size, await idsOf({})]).toEqual([1, first]);
  await ok(desk.giveLeave(1, "2030-03-05"));
  expect(await idsOf({ requestKey: "a" })).toEqual(first);
  expect(await idsOf({ requestKey: "b" })).not.toEqual(first);
  expect((await ask({ requestKey: "a", duration: 4 })).body.code).toBe("request_key_reused");
  expect((await ok(asha.get("bookings"))).total).toBe(2);
});

test("a dispatcher who is kept to a city can neither quote nor allot in another", async () => {
  const service = await startCity({ drivers: [{}, { city: "Thane" }] });
  const dispatcher = await joinDesk(service, "dispatcher", { cities: ["Thane"] });

  expect((await dispatcher.get("admin/bookings/quote", ASKED)).status).toBe(403);
  expect((await dispatcher.bookForCaller(ANY_DRIVER)).status).toBe(403);
  expect((await ok(dispatcher.bookForCaller({ ...ANY_DRIVER, city: "thane" }))).driverName).toBe("Bela");
});

test("a driver who stops taking new bookings keeps the jobs that they were given", async () => {
  const { ask, show, edit } = await startCity({ drivers: [{}, {}] });
  const { id } = await ok(ask());
  expect(await edit(1, { available: false })).toMatchObject({ flaggedBookings: 0, reallottedBookings: 0 });
  expect(await show(id)).toMatchObject({ driverName: "Amit", attention: null });
});

const CHANGES = {
  leave: ["time_off", ({ desk }, id) => ok(desk.giveLeave(id, "2030-03-05"))],
  retirement: ["driver_retired", ({ desk }, id) => ok(desk.put(`admin/drivers/${id}/retired`, { retired: true }))],
  "a new day off": ["day_off", ({ edit }, id) => edit(id, { weeklyDayOff: 2 })],
  "an expired licence": ["licence_expired", ({ edit }, id) => edit(id, { licenceExpiresOn: "2030-03-04" })],
  "a change of city": ["unsuited", ({ edit }, id) => edit(id, { city: "Thane" })],
  "a change of gearbox": ["unsuited", ({ edit }, id) => edit(id, { gearboxes: ["Automatic"] })],
};

test.each(Object.keys(CHANGES))(
  "%s passes the job on at its price, or flags it until someone is free",
  async (name) => {
    const [flag, change] = CHANGES[name];
    const city = await startCity({
      tariff: false,
      drivers: [{}, { hourlyRatePaise: 900_00, sharePercent: 60 }, {}, { city: "Thane" }],
    });
    const { asha, desk, visitor, ask, show, mailTo, jobPath, driverNotices, runWorker } = city;
    const { id, totalPaise } = await ok(ask({ gearbox: "Manual" }));
    const inTheWay = await ok(desk.bookForCaller({ driverId: 3 }));
    const oldJob = await jobPath(id);
    await ok(visitor.post(`${oldJob}/acknowledge`, {}));

    expect(await change(city, 1)).toMatchObject({
      flaggedBookings: 0,
      reallottedBookings: 1,
      newDrivers: [{ bookingId: id, driverName: "Bela" }],
    });
    const passedOn = await show(id);
    expect(passedOn).toMatchObject({ driverName: "Bela", totalPaise, attention: null, jobNews: "new" });
    expect(passedOn.bill.totalPaise).toBe(totalPaise);
    expect(passedOn.history.slice(-2)).toMatchObject([
      { kind: "flagged" },
      { kind: "driver_replaced", actorName: null, note: "Amit to Bela, by the rota" },
    ]);
    expect([(await visitor.get(oldJob)).status, (await visitor.get(await jobPath(id))).status]).toEqual([404, 200]);
    expect((await mailTo("asha@example.com")).at(-1).text).toMatch(/change your driver.*Driver: Bela/s);
    expect(await driverNotices()).toMatchObject([
      { text: expect.stringContaining("tell Amit not to go, and send Bela") },
    ]);

    expect(await change(city, 2)).toMatchObject({ flaggedBookings: 1, reallottedBookings: 0 });
    await runWorker();
    expect(await show(id)).toMatchObject({ driverName: "Bela", attention: flag });
    expect((await ok(asha.get(`bookings/${id}`))).driverInDoubt).toBe(true);
    await ok(desk.onBill(inTheWay.id, "cancel", { reason: "Not needed" }));
    expect((await ok(desk.get(`admin/bookings/${id}/replacements`))).items[0].name).toBe("Chand");
    await Promise.all([runWorker(), runWorker()]);
    expect(await show(id)).toMatchObject({ driverName: "Chand", totalPaise, attention: null });
    expect(await driverNotices()).toHaveLength(2);
  },
);

test("a named driver is never swapped, and nor is one whose trip has begun", async () => {
  const { desk, ask, show, edit, runWorker, setClock } = await startCity();
  const named = await ok(ask({ driverId: 1, dropoffLocation: "Ozar" }));
  expect(await edit(1, { city: "Thane" })).toMatchObject({ flaggedBookings: 0, reallottedBookings: 0 });
  expect(await ok(desk.giveLeave(1, "2030-03-05"))).toEqual({
    flaggedBookings: 1,
    reallottedBookings: 0,
    newDrivers: [],
  });
  await runWorker();
  expect(await show(named.id)).toMatchObject({ driverId: 1, attention: "time_off" });

  const { id, driverId } = await ok(ask());
  setClock("2030-03-05T10:30+05:30");
  await ok(desk.onBill(id, "trip", { started: "2030-03-05T10:00" }));
  expect((await edit(driverId, { city: "Thane" })).flaggedBookings).toBe(0);
  await ok(desk.giveLeave(driverId, "2030-03-05"));
  await runWorker();
  expect(await show(id)).toMatchObject({ driverId, attention: "time_off" });
});

test("a retired driver's jobs are shared out, and not all given to one", async () => {
  const { desk, ask, show, edit } = await startCity({ drivers: [{}, { available: false }, { available: false }] });
  const bookings = [];
  for (let day = 5; day < 11; day++) bookings.push(await ok(ask(onDay(day))));
  for (const id of [2, 3]) await edit(id, { available: true });

  expect((await CHANGES.retirement[1]({ desk }, 1)).reallottedBookings).toBe(6);
  expect(await Promise.all(bookings.map(async ({ id }) => (await show(id)).driverId))).toEqual([2, 3, 2, 3, 2, 3]);
});

test("the rota looks after a driver whom staff put on, unless it could not have chosen them", async () => {
  const { desk, ask, show, edit } = await startCity({ drivers: [{}, {}, {}, { city: "Thane" }] });
  const { id } = await ok(ask());

  expect(await ok(desk.replaceDriver(id, 3))).toMatchObject({ anyDriver: true });
  await ok(desk.giveLeave(3, "2030-03-05"));
  expect((await show(id)).driverName).toBe("Amit");

  expect(await ok(desk.replaceDriver(id, 4))).toMatchObject({ anyDriver: false });
  await edit(4, { age: 40 });
  expect(await show(id)).toMatchObject({ driverName: "Dev", attention: null });
});

test("a move keeps its driver if they are free, and takes another only if they can be told", async () => {
  const { asha, desk, visitor, ask, show, jobPath, driverNotices, edit } = await startCity({ drivers: [{}, {}] });
  const { id, totalPaise } = await ok(ask());
  for (const [day, driverId] of [
    [7, 1],
    [8, 2],
    [9, 1],
    [9, 2],
  ])
    await ok(desk.bookForCaller({ ...onDay(day), driverId }));

  expect((await ok(asha.move(id, "2030-03-06", "10:00"))).driverName).toBe("Amit");
  expect(await ok(asha.move(id, "2030-03-07", "10:00"))).toMatchObject({ driverName: "Bela", totalPaise });
  expect((await show(id)).history.slice(-2)).toMatchObject([{ kind: "moved" }, { kind: "driver_replaced" }]);
  expect(await driverNotices()).toHaveLength(1);

  await ok(visitor.post(`${await jobPath(id)}/acknowledge`, {}));
  expect((await asha.move(id, "2030-03-08", "10:00")).body.code).toBe("driver_busy");
  const staffMove = (date) => desk.onBill(id, "move", { date, startTime: "10:00" });
  expect((await staffMove("2030-03-09")).body.code).toBe("driver_busy");
  expect(await ok(staffMove("2030-03-08"))).toMatchObject({ driverName: "Amit" });

  await edit(1, { city: "Thane" });
  await ok(staffMove("2030-03-10"));
  expect((await show(id)).attention).toBe("unsuited");
});

test("a booking that waits for its payment holds one driver, and changes them without a word", async () => {
  const { asha, desk, ask, show, mailTo, razorpay, linkFor, comeBack, wait, driverNotices } = await startCity({
    drivers: [{}, {}],
    rules: { prepaymentRequired: true },
  });
  const { id, status } = await ok(ask({ requestKey: "a" }));
  expect([status, (await ok(ask({ requestKey: "b" }))).id]).toEqual(["pending", id]);
  const link = await linkFor(asha, id);
  await ok(desk.giveLeave(1, "2030-03-05"));
  const aboutIt = async () =>
    (await mailTo("asha@example.com")).filter(({ subject }) => subject.includes(id.slice(0, 8)));
  expect([await aboutIt(), await driverNotices()]).toEqual([[], []]);
  expect((await desk.bookForCaller(ANY_DRIVER)).body.code).toBe("no_driver_free");

  await comeBack(razorpay.pay(link));
  expect(await show(id)).toMatchObject({ status: "confirmed", driverName: "Bela", jobNews: "new" });
  expect(await aboutIt()).toContainEqual(expect.objectContaining({ text: expect.stringContaining("Driver: Bela") }));

  await ok(desk.bookForCaller({ ...onDay(6), driverId: 2 }));
  const dearer = await asha.move(id, "2030-03-06", "10:00", { duration: 5 });
  expect(dearer.body.detail).toContain("both another driver and a further payment");

  const unpaid = await ok(ask(onDay(7)));
  const named = await ok(ask({ ...onDay(7), driverId: unpaid.driverId, dropoffLocation: "Ozar" }));
  expect(named).toMatchObject({ id: unpaid.id, anyDriver: false });
  await wait(60);
  expect((await ok(desk.bookForCaller({ ...ANY_DRIVER, ...onDay(7) }))).driverId).toBe(unpaid.driverId);
});
