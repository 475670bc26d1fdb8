import fc from "fast-check";
import { expect, test } from "vitest";
import { startDesk } from "../../support/service.ts";

const SEED = Number(process.env.SEED ?? 20_300_305);
const LIMIT = 12;
const GAP_HOURS = 1;

const upTo = (max) => fc.noBias(fc.nat(max));
const kinds = { book: 6, retry: 2, cancel: 3, move: 3, replace: 2, giveLeave: 1, takeBackLeave: 1 };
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

test(`random bookings, retries, cancellations, moves, replacements and leave agree with lists in memory (seed ${SEED})`, async () => {
  const { asha, register, desk, setRules, db } = await startDesk({ env: { MAX_UPCOMING_BOOKINGS_NEW: String(LIMIT) } });
  await setRules({ travelGapMinutes: GAP_HOURS * 60 });
  const customers = [asha, await register("bala"), await register("chitra")];
  const requests = [];
  let leaves = [];
  const seen = new Set();

  const booked = () => requests.filter((request) => request.id);
  const live = () => booked().filter((request) => !request.cancelled);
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

  function check(kind, { body }, expected) {
    expect(body.code ?? "ok", kind).toBe(expected);
    seen.add(`${kind} ${expected}`);
    return expected === "ok";
  }

  async function send(kind, request) {
    const isFull = live().filter(({ who }) => who === request.who).length >= LIMIT;
    const refusal = isFull ? "booking_limit_reached" : isTaken(request) && "driver_busy";
    const reply = await customers[request.who].book(request.body);
    if (!check(kind, reply, (!request.id && refusal) || "ok")) return;
    if (request.id) expect(reply.body.id).toBe(request.id);
    else Object.assign(request, { id: reply.body.id, history: ["confirmed"], totalPaise: reply.body.totalPaise });
  }

  async function change(kind, booking, changes, event, reply) {
    const isSame = Object.entries(changes).every(([name, value]) => booking[name] === value);
    const refusal = booking.cancelled
      ? "not_allowed_now"
      : isTaken({ ...booking, ...changes }, booking) && "driver_busy";
    if (check(kind, await reply, (!isSame && refusal) || "ok") && !isSame)
      Object.assign(booking, changes).history.push(event);
  }

  const actions = {
    book(next, index) {
      requests.push(requestOf(next, index));
      return send("book", requests.at(-1));
    },
    retry: (next) => send("retry", pick(requests, next)),
    async cancel(next) {
      const booking = pick(booked(), next);
      const isOwn = check(
        "cancel",
        await customers[next.who].cancel(booking.id),
        next.who === booking.who ? "ok" : "not_found",
      );
      if (isOwn && !booking.cancelled) Object.assign(booking, { cancelled: true }).history.push("cancelled");
    },
    move(next) {
      const booking = pick(booked(), next);
      // Half the moves are short, so that a booking often lands on part of its own time.
      const from = next.hour % 2 ? next.hour : booking.from + next.driver;
      const reply = customers[booking.who].move(booking.id, ...clockAt(from));
      return change("move", booking, { from, to: from + booking.to - booking.from }, "moved", reply);
    },
    replace(next) {
      const booking = pick(booked(), next);
      return change(
        "replace",
        booking,
        { driver: next.driver },
        "driver_replaced",
        desk.replaceDriver(booking.id, next.driver + 1),
      );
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
      expect(body.flaggedBookings).toBe(
        live().filter((trip) => trip.driver === driver && leaves.some((each) => meet(trip, each))).length,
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
    await actions[booked().length > 0 ? next.kind : "book"](next, index);
  }

  const outcomes = [
    "book driver_busy",
    "book booking_limit_reached",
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
  expect((await desk.get("admin/bookings")).body.total).toBe(booked().length);
  for (const booking of booked()) {
    const { body } = await desk.get(`admin/bookings/${booking.id}`);
    const isOnLeave = !booking.cancelled && leaves.some((leave) => meet(booking, leave));
    expect(body).toMatchObject({
      driverId: booking.driver + 1,
      totalPaise: booking.totalPaise,
      attention: isOnLeave ? "time_off" : null,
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
  const hourOf = (epochMs) => (epochMs - Date.parse("2030-03-05T00:00+05:30")) / 3_600_000;
  const holds = await db.selectFrom("holds").selectAll().execute();
  expect(
    hoursOf(holds.map((hold) => ({ driver: hold.driverId - 1, from: hourOf(hold.startsAt), to: hourOf(hold.endsAt) }))),
  ).toEqual(hoursOf([...leaves, ...live().map(held)]));
});
