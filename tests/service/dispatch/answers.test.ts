import { expect, test } from "vitest";
import { ok } from "../../support/money-desk.ts";
import { AMIT, BELA, CALLER, CHAND, outcome, pathIn, startTextingDesk } from "../../support/texting-desk.ts";

const about = (subjects) => subjects.map((subject) => subject.split(":")[0]);

test("a declined job for any driver goes to the next, and a named or unwanted one to staff", async () => {
  const { desk, visitor, show, take, takeForAny, jobOf, news, alarms, attention, wait } = await startTextingDesk();
  const id = await takeForAny();
  const amits = await jobOf(id);
  await Promise.all([CALLER, AMIT].map(news));

  const twice = await Promise.all([1, 2].map(async () => (await visitor.post(`${amits}/decline`)).status));
  expect([twice.includes(200), twice.some((status) => status >= 500)]).toEqual([true, false]);
  expect(await show(id)).toMatchObject({ driverName: "Bela", step: "booked", attention: null });
  expect([await news(CALLER), await news(AMIT), await news(BELA), await alarms()]).toEqual([[], [], ["job_new"], []]);
  for (const step of ["acknowledge", "decline"]) expect((await visitor.post(`${amits}/${step}`)).status).toBe(404);

  const belas = await jobOf(id);
  const { revision } = await ok(visitor.get(belas));
  for (const _ of [1, 2]) await ok(visitor.post(`${belas}/decline`, { revision }));
  await wait(3600);
  expect((await attention()).bookings.items).toMatchObject([{ id, driverName: "Bela", attention: "declined" }]);
  expect([about(await alarms()), await news(AMIT)]).toEqual([["Driver declined"], []]);
  expect(await outcome(visitor.post(`${belas}/acknowledge`, { revision }))).toBe("not_allowed_now.job_changed");
  await ok(visitor.post(`${belas}/acknowledge`, { revision: (await ok(visitor.get(belas))).revision }));
  expect([await show(id), await news(CALLER)]).toMatchObject([
    { step: "accepted", attention: null },
    ["driver_accepted"],
  ]);

  const named = await take({ date: "2030-03-06" });
  await ok(desk.onBill(named, "move", { date: "2030-03-06", startTime: "11:00" }));
  const job = await jobOf(named);
  expect(await outcome(visitor.post(`${job}/decline`, { revision: 0 }))).toBe("not_allowed_now.job_changed");
  await ok(visitor.post(`${job}/decline`));
  await wait(3600);
  expect(await show(named)).toMatchObject({ driverName: "Amit", attention: "declined" });
  expect(about(await alarms())).toEqual(["Driver declined", "Driver declined"]);
  await Promise.all([CALLER, AMIT].map(news));
  await ok(desk.replaceDriver(named, 2));
  expect([await news(CALLER), await news(AMIT), await news(BELA)]).toEqual([["driver_changed"], [], ["job_new"]]);
});

test("an unanswered job moves on in the set time, but not while its driver may sleep", async () => {
  const service = await startTextingDesk({ drivers: 3 });
  const { visitor, desk, show, take, takeForAny, jobOf, news, alarms, at, setRules } = service;
  await ok(setRules({ acceptMinutes: 10 }));
  const [id, named] = [await takeForAny(), await take({ date: "2030-03-06" })];
  const driverAt = async (time, booking = id) => {
    await Promise.all([at(time), at(time)]);
    return (await show(booking)).driverName;
  };

  expect([await driverAt("03-01T09:09"), await alarms()]).toEqual(["Amit", []]);
  await news(AMIT);
  expect([await driverAt("03-01T09:10"), await news(AMIT), await news(BELA)]).toEqual([
    "Bela",
    ["job_withdrawn"],
    ["job_new"],
  ]);
  expect(await show(named)).toMatchObject({ driverName: "Amit", alert: "unanswered" });
  expect(about(await alarms())).toEqual(["Job not accepted"]);
  expect([await driverAt("03-01T09:20"), await driverAt("03-01T09:30")]).toEqual(["Chand", "Chand"]);
  expect([await driverAt("03-01T12:00"), await news(CHAND)]).toEqual(["Chand", ["job_new"]]);
  expect(about(await alarms())).toEqual(["Job not accepted", "Job not accepted"]);
  const alerts = async () => (await ok(desk.get("admin/bookings", { status: "alerts" }))).items.map((each) => each.id);
  expect(await alerts()).toEqual([id, named]);
  await ok(visitor.post(`${await jobOf(id)}/acknowledge`));
  await ok(desk.onBill(named, "acknowledge"));
  expect(await alerts()).toEqual([]);

  await at("03-01T23:00");
  const [early, later] = [
    await takeForAny({ date: "2030-03-02", startTime: "06:00" }),
    await takeForAny({ date: "2030-03-02", startTime: "15:00" }),
  ];
  const [earlyFirst, laterFirst] = [(await show(early)).driverName, (await show(later)).driverName];
  expect(await driverAt("03-01T23:10", early)).not.toBe(earlyFirst);
  expect(await driverAt("03-02T07:09", later)).toBe(laterFirst);
  expect(await driverAt("03-02T07:10", later)).not.toBe(laterFirst);
});

test("the customer and their family follow each step, and staff hear when nobody has come", async () => {
  const { asha, visitor, register, jobOf, at, alarms, attention, show } = await startTextingDesk();
  const { id } = await ok(asha.book({ phone: CALLER, specialRequests: "Private wish" }));
  const own = () => ok(asha.get(`bookings/${id}`));
  const { family, startCode } = await own();
  const [job, followed] = [await jobOf(id), pathIn(family.url)];
  const stamps = new Set();
  async function stepAfter(action, step) {
    await ok(visitor.post(`${job}/${action}`, { step, code: startCode }));
    const trip = await ok(visitor.get(followed));
    expect(await own()).toMatchObject({ step: trip.step, family: { stamp: trip.stamp } });
    stamps.add(trip.stamp);
    return trip.step;
  }

  expect(await outcome(visitor.post(`${job}/approach`, { step: "on_way" }))).toBe("not_allowed_now.job_stage");
  expect(await stepAfter("acknowledge")).toBe("accepted");
  expect(await ok(visitor.get(followed))).toEqual({
    ...{ status: "confirmed", step: "accepted", stamp: expect.any(String), driver: { name: "Amit", photoUrl: null } },
    ...{ startsAt: "2030-03-05T04:30:00.000Z", endsAt: "2030-03-05T07:30:00.000Z" },
    ...{ pickupLocation: "Gate 2, Saket", dropoffLocation: "Terminal 3" },
  });

  await at("03-05T09:30");
  expect([await stepAfter("approach", "on_way"), await stepAfter("approach", "reached")]).toEqual([
    "on_way",
    "reached",
  ]);
  for (const stale of ["approach", "approach/undo"]) expect(await stepAfter(stale, "on_way")).toBe("reached");
  for (const _ of [1, 2]) expect(await stepAfter("approach/undo", "reached")).toBe("on_way");
  expect(await alarms()).toEqual([]);
  for (const time of ["03-05T10:00", "03-05T10:30"]) await at(time);
  expect((await attention()).alerts.items).toMatchObject([{ id, alert: "not_reached" }]);
  expect(about(await alarms())).toEqual(["Driver not at the pickup"]);
  expect([await stepAfter("approach", "reached"), (await show(id)).alert]).toEqual(["reached", null]);
  expect([await stepAfter("start"), await stepAfter("approach/undo", "reached")]).toEqual(["driving", "driving"]);
  expect(await outcome(visitor.post(`${job}/decline`))).toBe("not_allowed_now.job_stage");
  await at("03-05T13:00");
  expect(await stepAfter("end")).toBe("ended");
  expect(stamps.size).toBeGreaterThanOrEqual(5);

  const replace = (who) => who.post(`bookings/${id}/family-link`, { linkVersion: 0 });
  expect((await replace(await register("bala"))).status).toBe(404);
  await ok(replace(asha));
  const next = pathIn((await own()).family.url);
  await ok(replace(asha));
  expect([(await visitor.get(followed)).status, (await visitor.get(next)).status]).toEqual([404, 200]);
  await at("03-06T13:00");
  expect([(await visitor.get(next)).status, (await own()).family]).toEqual([404, null]);
});

test("a moved job needs a new yes, and a customer hears when the driver whom they expect says no", async () => {
  const { desk, visitor, show, take, jobOf, news, alarms, at } = await startTextingDesk();
  const id = await take();
  const job = await jobOf(id);
  await ok(visitor.post(`${job}/acknowledge`));
  await ok(desk.onBill(id, "move", { date: "2030-03-05", startTime: "05:00" }));
  expect(await show(id)).toMatchObject({ step: "booked", alert: null });
  await at("03-01T09:15");
  expect([(await show(id)).alert, about(await alarms())]).toEqual(["unanswered", ["Job not accepted"]]);

  await news(CALLER);
  await ok(visitor.post(`${job}/decline`));
  expect([await news(CALLER), (await show(id)).toTell.customer.text]).toEqual([
    ["driver_in_doubt"],
    expect.stringContaining("cannot come"),
  ]);
  await ok(visitor.post(`${job}/acknowledge`));
  expect([await news(CALLER), (await show(id)).step]).toEqual([["driver_accepted"], "accepted"]);
});

test("a customer whose own correction ends their link is texted the new one", async () => {
  const { visitor, logInByCode, newTexts } = await startTextingDesk();
  const meera = await logInByCode(CALLER);
  const { id } = await ok(meera.book({ phone: CALLER }));
  const [first] = await newTexts(CALLER);
  await ok(meera.put(`bookings/${id}/contact`, { contactName: "Meera", phone: "6000000099" }));
  const [second] = await newTexts(CALLER);
  const statusOf = async ({ text }) => (await visitor.get(pathIn(text))).status;
  expect([await statusOf(first), await statusOf(second)]).toEqual([404, 200]);
});
