import fc from "fast-check";
import { expect, test } from "vitest";
import { allotFlagged } from "../../../booking-service/src/workers.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { startDesk } from "../../support/service.ts";

const SEED = Number(process.env.SEED ?? 20_300_305);
const LIMIT = 12;
const GAP_HOURS = 1;
const GEARBOXES = [["Manual"], ["Manual", "Automatic"], ["Automatic"]];
const WEEK_HOURS = 7 * 24;

const upTo = (max) => fc.noBias(fc.nat(max));
const kinds = {
  book: 3,
  bookAny: 4,
  retry: 2,
  cancel: 3,
  move: 3,
  replace: 2,
  giveLeave: 1,
  takeBackLeave: 1,
  runWorker: 1,
};
const step = fc.record({
  kind: fc.oneof(...Object.entries(kinds).map(([kind, weight]) => ({ weight, arbitrary: fc.constant(kind) }))),
  who: upTo(2),
  driver: upTo(2),
  hour: upTo(400),
  length: upTo(13),
  which: upTo(999),
});

/** The model counts time in whole hours from midnight on 5 March. */
function clockAt(hour) {
  const iso = new Date(Date.UTC(2030, 2, 5, hour)).toISOString();
  return [iso.slice(0, 10), iso.slice(11, 16)];
}

const hourOf = (epochMs) => (epochMs - Date.parse("2030-03-05T00:00+05:30")) / 3_600_000;

/** Knows when each driver last got a job, and which. */
function rotaInMemory() {
  const latest = GEARBOXES.map(() => ({ at: 0 }));
  let jobs = 0;
  return {
    firstOf: (drivers) => drivers.toSorted((first, second) => latest[first].at - latest[second].at)[0],
    give(booking) {
      latest[booking.driver] = { at: ++jobs, booking, before: latest[booking.driver].at };
    },
    takeBack(booking) {
      if (latest[booking.driver].booking === booking) latest[booking.driver] = { at: latest[booking.driver].before };
    },
  };
}

/** Lengths 0 to 11 are hours, 12 and 13 are one and two days. */
function requestOf({ who, driver, hour, length }, index) {
  const [date, startTime] = clockAt(hour);
  const [bookingType, duration, hours] =
    length >= 12 ? ["daily", length - 11, (length - 11) * 24] : ["hourly", length + 1, length + 1];
  const body = {
    driverId: driver + 1,
    bookingType,
    duration,
    date,
    startTime,
    pickupLocation: `Gate ${index}`,
    requestKey: `key ${index}`,
  };
  return { body, who, driver, from: hour, to: hour + hours, history: [] };
}

test(`random bookings, allotments, retries, cancellations, moves, replacements and leave agree with lists in memory (seed ${SEED})`, async () => {
  const { asha, register, desk, setRules, db, deps } = await startDesk({
    env: { SAMPLE_DATA: "false", MAX_UPCOMING_BOOKINGS_NEW: String(LIMIT) },
  });
  for (const [index, gearboxes] of GEARBOXES.entries())
    await desk.post("admin/drivers", {
      ...DRIVER,
      name: `Sample ${index}`,
      gearboxes,
      hourlyRatePaise: (index + 2) * 100_00,
    });
  await setRules({ travelGapMinutes: GAP_HOURS * 60, phoneRequired: false });
  const customers = [asha, await register("bala"), await register("chitra")];
  const requests = [];
  const bookings = [];
  const rota = rotaInMemory();
  let leaves = [];
  const seen = new Set();

  const live = () => bookings.filter((booking) => !booking.cancelled);
  const held = (trip) => ({ ...trip, to: trip.to + GAP_HOURS });
  const meet = (first, second) => first.driver === second.driver && first.from < second.to && second.from < first.to;
  const isTaken = (trip, own) =>
    [
      ...leaves,
      ...live()
        .filter((other) => other !== own)
        .map(held),
    ].some((other) => meet(held(trip), other));
  const pick = (list, { which }) => list[which % list.length];

  const isOnLeave = (trip) => leaves.some((leave) => meet(trip, leave));
  const canDrive = (driver, { gearbox }) => !gearbox || GEARBOXES[driver].includes(gearbox);
  const choose = (trip, own) =>
    rota.firstOf([0, 1, 2].filter((driver) => canDrive(driver, trip) && !isTaken({ ...trip, driver }, own)));

  function handTo(driver, booking) {
    rota.takeBack(booking);
    Object.assign(booking, { driver, any: booking.any && canDrive(driver, booking) }).history.push("driver_replaced");
    rota.give(booking);
  }

  /** Returns how many found another driver. */
  function allotAgain(kind, trips) {
    const stranded = trips
      .filter((trip) => trip.any && isOnLeave(trip))
      .sort((first, second) => first.from - second.from);
    return stranded.filter((booking) => {
      const driver = choose(booking, booking);
      seen.add(`${kind} ${driver === undefined ? "finds nobody" : "allots again"}`);
      if (driver !== undefined) handTo(driver, booking);
      return driver !== undefined;
    }).length;
  }

  function earliestStart(trip) {
    for (let later = 0; later < WEEK_HOURS; later++)
      if (choose({ ...trip, from: trip.from + later, to: trip.to + later }) !== undefined) return trip.from + later;
  }

  function check(kind, { body }, expected) {
    expect(body.code ?? "ok", kind).toBe(expected);
    seen.add(`${kind} ${expected}`);
    return expected === "ok";
  }

  async function send(kind, request) {
    const isFull = live().filter(({ who }) => who === request.who).length >= LIMIT;
    const driver = request.any ? choose(request) : request.driver;
    const lack = request.any ? driver === undefined && "no_driver_free" : isTaken(request) && "driver_busy";
    const reply = await customers[request.who].book(request.body);
    const { id, code, driverId, totalPaise, earliestStart: offered } = reply.body;
    if (code === "no_driver_free") expect(offered && hourOf(Date.parse(offered))).toBe(earliestStart(request));
    if (!check(kind, reply, (!request.id && (isFull ? "booking_limit_reached" : lack)) || "ok")) return;
    if (request.id) return expect(id).toBe(request.id);
    expect(driverId).toBe(driver + 1);
    bookings.push(Object.assign(request, { id, driver, totalPaise, history: ["confirmed"] }));
    rota.give(request);
  }

  /** Whether it was accepted, and changed anything. */
  function checkChange(kind, reply, booking, isSame, isBlocked) {
    const refusal = booking.cancelled ? "not_allowed_now" : isBlocked && "driver_busy";
    return check(kind, reply, (!isSame && refusal) || "ok") && !isSame;
  }

  const actions = {
    book(next, index) {
      requests.push(requestOf(next, index));
      return send("book", requests.at(-1));
    },
    bookAny(next, index) {
      const request = requestOf(next, index);
      const gearbox = [null, "Manual", "Automatic"][next.driver];
      requests.push({
        ...request,
        any: true,
        gearbox,
        body: { ...request.body, driverId: undefined, city: DRIVER.city, gearbox },
      });
      return send("bookAny", requests.at(-1));
    },
    retry: (next) => send("retry", pick(requests, next)),
    async cancel(next) {
      const booking = pick(bookings, next);
      const isOwn = check(
        "cancel",
        await customers[next.who].cancel(booking.id),
        next.who === booking.who ? "ok" : "not_found",
      );
      if (!isOwn || booking.cancelled) return;
      Object.assign(booking, { cancelled: true }).history.push("cancelled");
      rota.takeBack(booking);
    },
    async move(next) {
      const booking = pick(bookings, next);
      // Half the moves are short, so that a booking often lands on part of its own time.
      const from = next.hour % 2 ? next.hour : booking.from + next.driver;
      const time = { from, to: from + booking.to - booking.from };
      const moved = { ...booking, ...time };
      const driver = isTaken(moved, booking) ? (booking.any ? choose(moved, booking) : undefined) : booking.driver;
      const reply = await customers[booking.who].move(booking.id, ...clockAt(from));
      if (!checkChange("move", reply, booking, from === booking.from, driver === undefined)) return;
      Object.assign(booking, time).history.push("moved");
      if (driver === booking.driver) return;
      handTo(driver, booking);
      seen.add("move allots again");
    },
    async replace({ driver, which }) {
      const booking = pick(bookings, { which });
      const reply = await desk.replaceDriver(booking.id, driver + 1);
      if (checkChange("replace", reply, booking, driver === booking.driver, isTaken({ ...booking, driver }, booking)))
        handTo(driver, booking);
    },
    async runWorker() {
      await allotFlagged(deps);
      allotAgain("worker", live());
    },
    async giveLeave({ driver, hour, length }) {
      const leave = { driver, from: hour, to: hour + 4 * length + 1 };
      const [[fromDate, fromTime], [toDate, toTime]] = [clockAt(leave.from), clockAt(leave.to)];
      const { body } = await desk.giveLeave(driver + 1, fromDate, toDate, {
        fromTime,
        toTime,
        reason: JSON.stringify(leave),
      });
      leaves.push(leave);
      const hit = live().filter((trip) => trip.driver === driver && isOnLeave(trip));
      const reallottedBookings = allotAgain("leave", hit);
      expect(body).toMatchObject({ reallottedBookings, flaggedBookings: hit.length - reallottedBookings });
      expect(body.newDrivers.map(({ bookingId }) => bookingId).sort()).toEqual(
        hit.flatMap((trip) => (trip.driver === driver ? [] : trip.id)).sort(),
      );
      if (body.flaggedBookings > 0) seen.add("leave on a booking");
    },
    async takeBackLeave(next) {
      const leave = pick((await desk.get(`admin/drivers/${next.driver + 1}/time-off`)).body.items, next);
      if (leave) await desk.send("DELETE", `admin/drivers/${next.driver + 1}/time-off/${leave.id}`);
      leaves = leaves.filter((each) => JSON.stringify(each) !== leave?.reason);
    },
  };

  for (const [index, next] of fc.sample(step, { seed: SEED, numRuns: 700 }).entries()) {
    await actions[bookings.length > 0 ? next.kind : "book"](next, index);
  }

  const outcomes = [
    "book driver_busy",
    "book booking_limit_reached",
    "bookAny ok",
    "bookAny no_driver_free",
    "leave finds nobody",
    ...["leave", "move", "worker"].map((kind) => `${kind} allots again`),
    "retry ok",
    "cancel not_found",
    "leave on a booking",
  ];
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...outcomes,
      ...["move", "replace"].flatMap((kind) => [`${kind} ok`, `${kind} driver_busy`]),
    ]),
  );
  expect((await desk.get("admin/bookings")).body.total).toBe(bookings.length);
  for (const booking of bookings) {
    const { body } = await desk.get(`admin/bookings/${booking.id}`);

    expect(body).toMatchObject({
      driverId: booking.driver + 1,
      totalPaise: booking.totalPaise,
      anyDriver: booking.any === true,
      attention: !booking.cancelled && isOnLeave(booking) ? "time_off" : null,
    });
    expect(body.history.map(({ kind }) => kind).filter((kind) => kind !== "flagged")).toEqual(booking.history);
  }

  // Hour for hour, the holds are the trips with their gaps and the leave, and nothing else.
  const hoursOf = (periods) =>
    new Set(
      periods.flatMap(({ driver, from, to }) =>
        Array.from({ length: to - from }, (_, hour) => `${driver} ${from + hour}`),
      ),
    );
  const holds = await db.selectFrom("holds").selectAll().execute();
  expect(
    hoursOf(holds.map((hold) => ({ driver: hold.driverId - 1, from: hourOf(hold.startsAt), to: hourOf(hold.endsAt) }))),
  ).toEqual(hoursOf([...leaves, ...live().map(held)]));
});
