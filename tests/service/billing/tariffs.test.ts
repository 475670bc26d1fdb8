import { expect, test } from "vitest";
import { joinDesk } from "../../support/colleagues.ts";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";
import { pdfText } from "../../support/pdf-text.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { LOCAL, ONE_WAY, OUTSTATION } from "../../support/sample-tariffs.ts";
import { seededRandom } from "../../support/seeded-random.ts";

const NO_RATES = { ...DRIVER, city: "Pune", hourlyRatePaise: undefined, dailyRatePaise: undefined, sharePercent: 60 };
const env = { MAX_UPCOMING_BOOKINGS_NEW: "100", MAX_UPCOMING_BOOKINGS: "100" };

/** A firm with tariffs in Pune, and one driver there who has no rates. */
async function startPune(tariffs = [LOCAL, ONE_WAY, OUTSTATION]) {
  const service = await startMoneyDesk({ env });
  const { desk } = service;
  const saved = [];
  for (const tariff of tariffs) saved.push(await ok(desk.post("admin/tariffs", tariff)));
  const { id: driverId } = await ok(desk.post("admin/drivers", NO_RATES));
  return {
    ...service,
    saved,
    driverId,
    inPune: (trip) => service.book({ driverId, duration: 4, ...trip }),
    agree: (id, agreedPaise, more) => desk.put(`admin/bookings/${id}/price`, { agreedPaise, ...more }),
    addLine: (id, label, amountPaise, requestKey = label) =>
      desk.onBill(id, "charges", { label, amountPaise, requestKey }),
    removeLine: (id, key, body = {}) => desk.send("DELETE", `admin/bookings/${id}/charges/${key}`, body),
    rupees: async (id) => (await service.bill(id)).totalPaise / 100,
  };
}

const refusalOf = ({ status, body }) => [status, body.code, ...Object.keys(body.fieldErrors ?? {})].join(" ");

test("the search and the schedule offer a driver only where the whole package fits", async () => {
  const { visitor, desk, inPune, driverId } = await startPune([LOCAL]);
  await inPune({ date: "2030-03-05", startTime: "10:00" });
  const isListed = async (startTime, more) => {
    const { items } = await ok(visitor.get("drivers", { date: "2030-03-05", startTime, duration: 1, ...more }));
    expect(items.map(({ id }) => id)).toContain(1);
    return items.some(({ id }) => id === driverId);
  };

  expect([await isListed("06:00"), await isListed("07:00")]).toEqual([true, false]);
  expect(await isListed("15:00", { bookingType: "daily" })).toBe(false);
  const [{ openings }] = (await ok(desk.get("admin/schedule", { date: "2030-03-05", city: "Pune" }))).items;
  expect(Date.parse(openings[0].lastStartAt)).toBe(Date.parse("2030-03-05T06:00+05:30"));
});

test("the lowest hourly rate comes with the package that it takes to get it", async () => {
  const { visitor } = await startPune();
  expect(await ok(visitor.get("drivers/summary"))).toMatchObject({ lowestHourlyRatePaise: 125_00, lowestRateHours: 4 });
});

test.each(["a named", "any"])("a tariff's worked prices hold for %s driver, from quote to bill", async (who) => {
  const { asha, visitor, driverId, at, trip, rupees, show } = await startPune();
  const driver = who === "a named" ? { driverId } : { driverId: undefined, city: "pune" };
  const cases = [
    ["local", "10:00", 1, 500, 4],
    ["local", "10:00", 6, 660, 6],
    ["local", "20:00", 4, 650, 4],
    ["one_way", "10:00", 4, 600, 4],
    ["outstation", "07:00", 2, 2800, 48],
  ];
  const ids = [];
  for (const [index, [tripType, startTime, duration, total, hoursHeld]] of cases.entries()) {
    const bookingType = tripType === "outstation" ? "daily" : "hourly";
    const asked = { tripType, bookingType, startTime, duration, date: `2030-03-1${index * 2}` };
    const { price } = await ok(visitor.get("quote", { ...asked, city: "Pune" }));
    const { id, totalPaise, startsAt, endsAt } = await ok(asha.book({ ...asked, ...driver }));
    const hours = (Date.parse(endsAt) - Date.parse(startsAt)) / 3_600_000;
    expect([price.totalPaise / 100, totalPaise / 100, await rupees(id), hours]).toEqual([
      total,
      total,
      total,
      hoursHeld,
    ]);
    ids.push(id);
  }
  const inThePackage = await (await visitor.register("bala")).book({
    ...driver,
    date: "2030-03-10",
    startTime: "13:00",
  });
  expect(inThePackage.body.code).toBe(who === "a named" ? "driver_busy" : "no_driver_free");

  at("03-10T16:00");
  await ok(trip(ids[0], "03-10T10:00", "03-10T15:10"));
  expect((await show(ids[0])).bill.lines.map(({ label, paise }) => [label, paise])).toEqual([
    ["Driver, first 4 hours", 500_00],
    ["Overtime, 3 half hours × ₹40", 120_00],
  ]);
  expect(await rupees(ids[0])).toBe(620);
});

test("a city with a tariff sells only its types, whatever rates its drivers have, and no other city changes", async () => {
  const { asha, desk, book, rupees } = await startPune([LOCAL]);
  const { id: driverId } = await ok(
    desk.post("admin/drivers", { ...DRIVER, name: "Sample Other", city: "PUNE", phone: "6000000003" }),
  );

  expect(await rupees(await book({ driverId }))).toBe(500);
  expect(await rupees(await book({ driverId: 1 }))).toBe(900);
  for (const trip of [{ tripType: "one_way" }, { bookingType: "daily" }, { tripType: "local", bookingType: "daily" }])
    expect(refusalOf(await asha.book({ driverId, date: "2030-03-20", ...trip }))).toBe("400 invalid_input tripType");
});

test("a booking keeps its terms through a new tariff, a move and the tariff's removal", async () => {
  const { asha, desk, saved, inPune, rupees, at, trip } = await startPune();
  const id = await inPune({ tripType: "one_way" });
  const dearer = { packageHours: 6, packagePaise: 900_00, extraHourPaise: 200_00, nightBands: [] };
  await ok(desk.post("admin/tariffs", { ...ONE_WAY, ...dearer }));
  expect(await rupees(await inPune({ tripType: "one_way", date: "2030-03-08" }))).toBe(1000);
  await ok(desk.send("DELETE", `admin/tariffs/${saved[1].id}`));

  expect(await rupees(id)).toBe(600);
  expect(await ok(asha.move(id, "2030-03-05", "19:00", { duration: 5 }))).toMatchObject({ totalPaise: 830_00 });
  expect(await ok(asha.move(id, "2030-03-05", "09:00", { duration: 1 }))).toMatchObject({
    totalPaise: 600_00,
    duration: 4,
  });
  at("03-05T15:00");
  await ok(trip(id, "03-05T09:00", "03-05T14:00"));
  expect(await rupees(id)).toBe(680);
});

test("each night adds the dearest band that the trip touches", async () => {
  const nightBands = [
    { from: "21:30", to: "23:00", paise: 100_00 },
    { from: "23:00", to: "04:00", paise: 250_00 },
    { from: "04:00", to: "05:30", paise: 50_00 },
  ];
  const { visitor } = await startPune([
    { ...LOCAL, nightBands },
    { ...OUTSTATION, nightBands },
  ]);
  const quote = async (startTime, more) => {
    const asked = { city: "Pune", bookingType: "hourly", duration: 4, date: "2030-03-05", startTime, ...more };
    return (await ok(visitor.get("quote", asked))).price.totalPaise / 100;
  };
  const totals = { "17:30": 500, "17:31": 600, "19:00": 600, "19:01": 750, "03:59": 750, "04:00": 550, "05:30": 500 };
  for (const [startTime, total] of Object.entries(totals)) expect(await quote(startTime), startTime).toBe(total);
  expect(await quote("21:00", { duration: 12 })).toBe(500 + 8 * 80 + 250);
  expect(await quote("07:00", { bookingType: "daily", duration: 2 })).toBe(2800);
  expect(await quote("05:00", { bookingType: "daily", duration: 2 })).toBe(2850);
});

test("a tariff is checked, saved once, never overwritten unawares, and logged", async () => {
  const service = await startPune([LOCAL]);
  const { desk, visitor, saved } = service;
  const save = (changes) => desk.post("admin/tariffs", { ...LOCAL, ...changes });
  const band = LOCAL.nightBands[0];
  for (const [changes, field] of [
    [{ city: " " }, "city"],
    [{ tripType: "airport" }, "tripType"],
    [{ tripType: "outstation" }, "dailyPaise"],
    [{ packageHours: 13 }, "packageHours"],
    [{ packagePaise: -1 }, "packagePaise"],
    [{ extraHourPaise: undefined }, "extraHourPaise"],
    ...[[{ ...band, to: "22:00" }], [{ ...band, from: "10 PM" }], [{ ...band, paise: 0 }], Array(4).fill(band)].map(
      (nightBands) => [{ nightBands }, "nightBands"],
    ),
  ])
    expect(refusalOf(await save(changes))).toBe(`400 invalid_input ${field}`);

  expect(await ok(save({ city: "pune", onlyIfNew: true, dailyPaise: 1 }))).toEqual(saved[0]);
  expect(refusalOf(await save({ onlyIfNew: true, packagePaise: 1 }))).toBe("409 not_allowed_now tripType");
  const edit = { packagePaise: 550_00, openedVersion: saved[0].version };
  const edited = await ok(save(edit));
  expect(await ok(save(edit))).toEqual(edited);
  expect(refusalOf(await save({ ...edit, packagePaise: 600_00 }))).toBe("409 changed_meanwhile");
  expect((await ok(visitor.get("tariffs"))).items).toEqual([edited]);
  expect((await ok(desk.get("admin/tariffs"))).items).toEqual([edited]);
  expect((await (await joinDesk(service, "dispatcher")).post("admin/tariffs", LOCAL)).status).toBe(403);

  const racers = await Promise.all([1, 2, 3].map((dailyPaise) => save({ ...OUTSTATION, dailyPaise, onlyIfNew: true })));
  expect(racers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  await ok(desk.send("DELETE", `admin/tariffs/${edited.id}`));
  expect(refusalOf(await save({ openedVersion: edited.version }))).toBe("404 not_found");

  const log = (await ok(desk.get("admin/changes"))).items.filter(({ summary }) => summary.includes("local tariff"));
  expect(log.map(({ summary }) => summary.split(" ")[0])).toEqual(["Removed", "Changed", "Added"]);
  expect(JSON.stringify(log[0])).toMatch(/₹550.*22:00–06:00 ₹150/);
});

test("no driver is ever left with neither rates nor a tariff", async () => {
  const { desk, visitor, saved, driverId } = await startPune([LOCAL]);
  const remove = () => desk.send("DELETE", `admin/tariffs/${saved[0].id}`);
  const retire = (retired) => desk.put(`admin/drivers/${driverId}/retired`, { retired });

  expect(refusalOf(await desk.put(`admin/drivers/${driverId}`, { ...NO_RATES, city: "Delhi" }))).toBe(
    "400 invalid_input hourlyRatePaise dailyRatePaise",
  );
  expect((await remove()).body.detail).toContain("1 driver in Pune would be left with no rates");
  expect((await ok(visitor.get("firm"))).hasTariffs).toBe(true);
  await ok(retire(true));
  await ok(remove());
  expect((await ok(visitor.get("firm"))).hasTariffs).toBe(false);
  expect((await retire(false)).body.detail).toContain("has no rates");
});

test("an agreed price and added lines reach the invoice, the register and the driver's statement", async () => {
  const { desk, inPune, agree, addLine, removeLine, at, trip, show, csv, statement, driverId } = await startPune();
  const id = await inPune({ tripType: "one_way", startTime: "20:00" });
  await ok(agree(id, 10_000_00));
  await ok(agree(id, 1000_00));
  await ok(addLine(id, "Car wash", 160_00));
  await ok(addLine(id, "Sample slip", 999_00));
  at("03-06T02:00");
  await ok(trip(id, "03-05T20:00", "03-06T01:10", { tollsPaise: 90_00 }));
  await ok(removeLine(id, (await show(id)).terms.charges[1].key));
  expect((await show(id)).totalPaise).toBe(1370_00);
  await ok(desk.onBill(id, "close-bill"));

  const { bill, history } = await show(id);
  expect(history.filter(({ kind }) => kind === "repriced").map(({ note }) => note)).toEqual([
    "Agreed at ₹10,000, in place of ₹750",
    "Agreed at ₹1,000, in place of ₹10,000",
    "Added Car wash, ₹160",
    "Added Sample slip, ₹999",
    "Removed Sample slip, ₹999",
  ]);
  const invoice = pdfText(await ok(desk.get(`admin/bookings/${id}/documents/${bill.documents[0].id}`)));
  for (const line of [/agreed price ₹1,000.00/, /Overtime.* ₹120.00/, /Car wash ₹160.00/, /₹1,370.00/])
    expect(invoice).toMatch(line);
  expect(invoice).not.toMatch(/Night|Sample slip/);
  // ₹1,280 with 18% in it, and tolls untaxed.
  expect(await csv("register")).toMatchObject([
    { taxable_value: "1084.74", cgst: "97.63", sgst_or_utgst: "97.63", tolls_and_parking: "90", total: "1370" },
  ]);
  // 60% of ₹1,180 before tax, and all of the return fare and the tolls.
  expect((await statement(driverId)).balancePaise).toBe(600_00 + 100_00 + 90_00);
});

test("a closed bill is repriced only once it is reopened, and then gets a new invoice", async () => {
  const { desk, asha, inPune, agree, addLine, at, trip, register, statement, driverId } = await startPune();
  const [id, cancelled] = [await inPune(), await inPune({ date: "2030-03-09" })];
  await ok(asha.cancel(cancelled));
  at("03-05T15:00");
  await ok(trip(id, "03-05T10:00", "03-05T14:00"));
  await ok(desk.onBill(id, "close-bill"));

  for (const each of [id, cancelled])
    for (const reply of [await agree(each, 590_00), await addLine(each, "Car wash", 100_00)])
      expect(refusalOf(reply)).toBe("409 not_allowed_now");
  await ok(desk.onBill(id, "reopen-bill"));
  await ok(agree(id, 590_00));
  await ok(desk.onBill(id, "close-bill"));
  expect((await register()).sort()).toEqual(["CRN 1 -500 against INV 1", "INV 1 500", "INV 2 590"]);
  expect((await statement(driverId)).balancePaise).toBe(300_00);
});

test("repricing acts once when sent twice, and not from a stale page", async () => {
  const { inPune, agree, addLine, removeLine, show, rupees } = await startPune();
  const id = await inPune();
  const openedVersion = (await show(id)).priceVersion;
  const twice = (send) => Promise.all([ok(send()), ok(send())]);

  await twice(() => agree(id, 450_00, { openedVersion }));
  expect(refusalOf(await agree(id, 400_00, { openedVersion }))).toBe("409 changed_meanwhile");
  for (const wrong of [undefined, "", -1, 1.5])
    expect(refusalOf(await agree(id, wrong))).toBe("400 invalid_input agreedPaise");
  await twice(() => addLine(id, "Car wash", 100_00, "first"));
  await ok(addLine(id, "Car wash", 100_00, "second"));
  expect(await rupees(id)).toBe(650);
  const [{ key }] = (await show(id)).terms.charges;
  await twice(() => removeLine(id, key));
  await twice(() => agree(id, null));
  expect(await rupees(id)).toBe(600);
  expect((await show(id)).history.filter(({ kind }) => kind === "repriced")).toHaveLength(5);
});

test("an agreed price stays through a move, whose length and places only staff may change", async () => {
  const { asha, desk, inPune, agree, addLine } = await startPune();
  const id = await inPune();
  await ok(agree(id, 450_00));
  await ok(addLine(id, "Car wash", 100_00));

  expect((await ok(asha.move(id, "2030-03-06", "21:00"))).totalPaise).toBe(550_00);
  expect(refusalOf(await asha.move(id, "2030-03-06", "21:00", { duration: 12 }))).toBe("400 invalid_input duration");
  for (const place of ["pickupLocation", "dropoffLocation"])
    expect(refusalOf(await asha.move(id, "2030-03-06", "21:00", { [place]: "Goa" }))).toBe(
      `400 invalid_input ${place}`,
    );
  const longer = { date: "2030-03-06", startTime: "10:00", duration: 6 };
  expect((await ok(desk.onBill(id, "move", longer))).totalPaise).toBe(550_00);
});

test("a lower price on a paid booking refunds only what staff have agreed to", async () => {
  const { bookAndPay, driverId, agree, addLine, removeLine, show, bill, wait } = await startPune();
  const id = await bookAndPay({ driverId, duration: 4 });
  await ok(addLine(id, "Car wash", 50_00));

  expect((await agree(id, 400_00, { refundPaise: 0 })).body.toAccept).toEqual({ refundPaise: 50_00 });
  expect(await bill(id)).toMatchObject({ totalPaise: 550_00, duePaise: 50_00 });
  await ok(agree(id, 400_00, { refundPaise: 50_00 }));
  const [{ key }] = (await show(id)).terms.charges;
  expect((await removeLine(id, key, { refundPaise: 0 })).body.toAccept).toEqual({ refundPaise: 50_00 });
  await ok(removeLine(id, key, { refundPaise: 50_00 }));
  await wait(1);
  expect(await bill(id)).toMatchObject({ totalPaise: 400_00, paidPaise: 400_00, duePaise: 0 });
});

/** The manual's rules for a driver's own rates, in minutes from midnight, and with none of the product's code. */
function byOwnRates(rates, rules, { bookingType, duration }, start, drivenMinutes) {
  const isDaily = bookingType === "daily";
  const booked = duration * (isDaily ? 1440 : 60);
  const end = start + (drivenMinutes ?? booked);
  const atWork = isDaily
    ? [start, ...(drivenMinutes ? [end - 1] : [])]
    : Array.from({ length: end - start }, (_, minute) => start + minute);
  const nights = new Set(
    atWork.filter((minute) => (minute + 120) % 1440 < 480).map((minute) => Math.floor((minute + 120) / 1440)),
  );
  const over = end - start - booked;
  const halfHours = over > rules.overtimeGraceMinutes ? Math.ceil(over / 30) : 0;
  return (
    duration * (isDaily ? rates.dailyRatePaise + rules.dailyAllowancePaise : rates.hourlyRatePaise) +
    nights.size * rules.nightChargePaise +
    halfHours * Math.round((rates.hourlyRatePaise * rules.overtimePercent) / 200)
  );
}

test("without a tariff in its city, any trip is quoted and billed at its rate times its duration, plus the extras", async () => {
  const { int, pick, chance } = seededRandom(Number(process.env.SEED ?? 12));
  const { desk, staff, setRules, setClock } = await startMoneyDesk();
  const clock = (minutes) => new Date(Date.UTC(2030, 2, 2, 0, minutes)).toISOString().slice(0, 16);
  const trips = [];
  for (let run = 0; run < 6; run++) {
    if (run === 3) await ok(desk.post("admin/tariffs", LOCAL));
    const rates = { hourlyRatePaise: int(50, 900) * 100, dailyRatePaise: int(500, 9000) * 100 };
    const rules = {
      overtimeGraceMinutes: pick([0, 15, 45]),
      overtimePercent: pick([0, 100, 125]),
      nightChargePaise: pick([0, int(1, 500_00)]),
      dailyAllowancePaise: pick([0, int(1, 500_00)]),
    };
    await ok(setRules(rules));
    const city = `Sample ${run}`;
    const driver = await ok(
      desk.post("admin/drivers", { ...DRIVER, ...rates, city, name: city, phone: `6000001${100 + run}` }),
    );
    for (let day = 0; day < 100; day += 10) {
      const hire = chance(60)
        ? { bookingType: "hourly", duration: int(1, 12) }
        : { bookingType: "daily", duration: int(1, 7) };
      const start = day * 1440 + pick([int(0, 1439), int(0, 23) * 60, 359, 1319]);
      const [date, startTime] = clock(start).split("T");
      const who = chance(50) ? { driverId: driver.id } : { driverId: undefined, city };
      const { id, totalPaise } = await ok(desk.bookForCaller({ ...hire, ...who, date, startTime }));
      expect(totalPaise, clock(start)).toBe(byOwnRates(rates, rules, hire, start));
      const driven = hire.duration * (hire.bookingType === "daily" ? 1440 : 60) + pick([0, 15, 16, int(-50, 300)]);
      trips.push({
        id,
        started: clock(start),
        ended: clock(start + driven),
        total: byOwnRates(rates, rules, hire, start, driven),
      });
    }
  }
  setClock("2030-06-15T09:00+05:30");
  const closer = await staff();
  for (const { id, total, ...times } of trips) {
    await ok(closer.onBill(id, "trip", times));
    expect((await ok(closer.get(`admin/bookings/${id}`))).bill.totalPaise, JSON.stringify(times)).toBe(total);
  }
});
