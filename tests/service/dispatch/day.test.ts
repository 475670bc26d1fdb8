import { MINUTE_MS, toDateField, toTimeField } from "@drivesaathi/shared/domain/india-time";
import { expect, test } from "vitest";
import { joinDesk } from "../../support/colleagues.ts";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";
import { DRIVER } from "../../support/sample-driver.ts";

test("the dashboard counts free drivers and late and running trips, and each figure has its list", async () => {
  const service = await startMoneyDesk();
  const { desk, at, book, trip } = service;
  const mumbai = await joinDesk(service, "dispatcher", { cities: ["Mumbai"] });
  const [started, unstarted] = [await book(), await book({ driverId: 2 })];
  await ok(desk.giveLeave(3, "2030-03-05"));
  async function dayAt(time, staff = desk) {
    at(`03-05T${time}`);
    const { freeDrivers, late, running } = await ok(staff.get("admin/dashboard"));
    const lists = [
      await ok(staff.get("admin/schedule", { date: "2030-03-05", show: "free" })),
      await ok(staff.get("admin/bookings", { status: "late" })),
      await ok(staff.get("admin/bookings", { status: "running" })),
    ];
    expect([freeDrivers, late, running].map(({ total }) => total)).toEqual(lists.map(({ items }) => items.length));
    return [freeDrivers.total, ...[late, running].map(({ items }) => items.map(({ id, progress }) => [id, progress]))];
  }
  const free = (await dayAt("09:00"))[0];
  const drivers = (await ok(desk.get("admin/drivers"))).items;
  expect(free).toBe(drivers.filter(({ id, available }) => available && id !== 3).length);

  expect(await dayAt("09:01")).toEqual([free - 2, [], []]);
  expect(await dayAt("10:09")).toEqual([free - 2, [], []]);
  await ok(trip(started, "03-05T10:05"));
  expect(await dayAt("10:10")).toEqual([free - 2, [[unstarted, "late_start"]], [[started, "running"]]]);
  expect(await dayAt("10:10", mumbai)).toEqual([0, [[unstarted, "late_start"]], []]);
  expect(await dayAt("13:10")).toEqual([free - 1, [[started, "late_end"]], [[started, "late_end"]]]);
  await ok(trip(started, "03-05T10:05", "03-05T13:10"));
  expect(await dayAt("13:10")).toEqual([free, [], []]);

  expect(await ok(mumbai.get("admin/dashboard"))).not.toHaveProperty("outstanding");
  expect(await ok((await joinDesk(service, "accountant")).get("admin/dashboard"))).not.toHaveProperty("freeDrivers");
});

test("cash outstanding follows the drivers' statements and the customers' dues", async () => {
  const { desk, at, book, trip, statement, undo } = await startMoneyDesk({ rules: { gstin: null } });
  const [cash, unpaid] = [await book(), await book({ driverId: 2 })];
  const outstanding = async () => Object.values((await ok(desk.get("admin/dashboard"))).outstanding);
  at("03-05T14:00");
  await ok(trip(cash, "03-05T10:00", "03-05T13:00", { cashPaise: 900_00 }));
  await ok(trip(unpaid, "03-05T10:00", "03-05T13:00"));
  expect(await outstanding()).toEqual([900_00, 0]);

  for (const id of [cash, unpaid]) await ok(desk.onBill(id, "close-bill"));
  const { totalPaise } = await ok(desk.get(`admin/bookings/${unpaid}`));
  expect(await outstanding()).toEqual([180_00, totalPaise]);
  const advance = { amountPaise: 20_00, method: "cash", requestKey: "once" };
  for (const each of [advance, advance]) await ok(desk.post("admin/drivers/1/advances", each));
  expect(await outstanding()).toEqual([200_00, totalPaise]);
  await ok(desk.post("admin/drivers/1/settlements", { balancePaise: -200_00 }));
  expect(await outstanding()).toEqual([0, totalPaise]);
  await ok(undo((await statement(1)).entries.items[0]));
  expect(await outstanding()).toEqual([200_00, totalPaise]);
});

test("the schedule gives the gaps that are held, and openings in which a booking is accepted", async () => {
  const { desk, at, setRules } = await startMoneyDesk({ rules: { travelGapMinutes: 60 } });
  const { id: driverId } = await ok(desk.post("admin/drivers", { ...DRIVER, city: "Pune", weeklyDayOff: 4 }));
  const book = (date, startTime, duration = 1) => desk.bookForCaller({ driverId, date, startTime, duration });
  const rowOn = async (date) => (await ok(desk.get("admin/schedule", { date, city: "Pune" }))).items[0];
  const hours = (periods) => periods.map((period) => Object.values(period).map(toTimeField).join(" "));
  await ok(book("2030-03-04", "21:30", 2));
  await ok(book("2030-03-05", "10:00", 3));
  await ok(book("2030-03-05", "15:00"));
  await ok(book("2030-03-06", "00:30"));
  await ok(setRules({ travelGapMinutes: 30 }));
  at("03-05T06:50");

  const tuesday = await rowOn("2030-03-05");
  expect(tuesday.entries).toMatchObject([{ pickup: "Gate 2, Saket" }, {}]);
  expect(hours(tuesday.gaps)).toEqual(["23:30 00:30", "13:00 14:00", "16:00 17:00"]);
  expect(hours(tuesday.openings)).toEqual(["07:00 10:00 08:30", "17:00 00:00 23:00"]);
  const { openings: wednesday } = await rowOn("2030-03-06");
  expect(hours(wednesday)).toEqual(["02:30 00:00 23:00"]);
  for (const date of ["2030-03-04", "2030-03-07", "2031-03-08"]) expect((await rowOn(date)).openings, date).toEqual([]);

  for (const { lastStartAt } of [...tuesday.openings, ...wednesday]) {
    const tooLate = Date.parse(lastStartAt) + MINUTE_MS;
    expect((await book(toDateField(tooLate), toTimeField(tooLate))).status).toBe(409);
    await ok(book(toDateField(lastStartAt), toTimeField(lastStartAt)));
  }
});
