import fc from "fast-check";
import { expect, test } from "vitest";
import { startService } from "../support/service.ts";

const SEED = Number(process.env.SEED ?? 20_300_305);
const LIMIT = 12;

const small = (max) => fc.noBias(fc.nat(max));
const step = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      kind: fc.constant("book"),
      who: small(2),
      driver: small(2),
      hour: small(400),
      length: small(13),
    }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant("retry"), which: small(999) }) },
  { weight: 4, arbitrary: fc.record({ kind: fc.constant("cancel"), who: small(2), which: small(999) }) },
);

/** Lengths 0 to 11 are hours, 12 and 13 are one and two days. */
function requestOf({ driver, hour, length }, index) {
  const start = new Date(Date.UTC(2030, 2, 5, hour)).toISOString();
  const daily = length >= 12;
  const duration = daily ? length - 11 : length + 1;
  const body = {
    driverId: driver + 1,
    bookingType: daily ? "daily" : "hourly",
    duration,
    date: start.slice(0, 10),
    startTime: start.slice(11, 16),
    pickupLocation: `Gate ${index}`,
    requestKey: `key ${index}`,
  };
  return { body, driver, from: hour, to: hour + duration * (daily ? 24 : 1) };
}

test(`random bookings, retries and cancellations agree with a list in memory (seed ${SEED})`, async () => {
  const { register, staff } = await startService({ env: { MAX_UPCOMING_BOOKINGS_NEW: String(LIMIT) } });
  const customers = [await register("asha"), await register("bala"), await register("chitra")];
  const requests = [];
  const booked = () => requests.filter((request) => request.id);
  const live = () => booked().filter((request) => !request.cancelled);
  const seen = new Set();

  function expectedFor(request) {
    if (request.id) return "replayed";
    if (live().filter(({ who }) => who === request.who).length >= LIMIT) return "booking_limit_reached";
    const clash = live().some(
      (other) => other.driver === request.driver && other.from < request.to && request.from < other.to,
    );
    return clash ? "driver_busy" : "created";
  }

  async function send(request) {
    const expected = expectedFor(request);
    const { body } = await customers[request.who].book(request.body);
    expect(body.code ?? (body.id === request.id ? "replayed" : "created")).toBe(expected);
    request.id = body.id;
    seen.add(expected);
  }

  async function cancel(request, who) {
    const { body } = await customers[who].cancel(request.id);
    const expected = who === request.who ? "cancelled" : "not_found";
    expect(body.code ?? body.status).toBe(expected);
    request.cancelled ||= who === request.who;
    seen.add(expected);
  }

  for (const [index, next] of fc.sample(step, { seed: SEED, numRuns: 600 }).entries()) {
    if (next.kind === "book") requests.push({ ...requestOf(next, index), who: next.who });
    if (next.kind === "book") await send(requests.at(-1));
    if (next.kind === "retry" && requests.length) await send(requests[next.which % requests.length]);
    if (next.kind === "cancel" && booked().length) await cancel(booked()[next.which % booked().length], next.who);
  }

  expect([...seen].sort()).toEqual([
    "booking_limit_reached",
    "cancelled",
    "created",
    "driver_busy",
    "not_found",
    "replayed",
  ]);
  const desk = await staff();
  expect((await desk.get("admin/bookings")).body.total).toBe(booked().length);
  for (const { id, cancelled } of booked()) {
    const { history } = (await desk.get(`admin/bookings/${id}`)).body;
    expect(history.map(({ kind }) => kind)).toEqual(cancelled ? ["confirmed", "cancelled"] : ["confirmed"]);
  }
});
