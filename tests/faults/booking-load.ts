import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { parse } from "csv-parse/sync";
import { expect, onTestFinished } from "vitest";
import { TRIP } from "../support/api-client.ts";
import { seededRandom } from "../support/seeded-random.ts";

export const SEED = Number(process.env.SEED ?? 1);

/** `npm test` runs the short form, and `npm run test:faults` the full one. */
export const sized = (short, full) => (process.env.FAULTS === "full" ? full : short);

export const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 100 });

/**
 * Customers who keep booking, often on top of one another, and send a request again until it is answered.
 * `send` books a trip and resolves to the status of the answer.
 */
export function startLoad(send, customers = 4) {
  const { int } = seededRandom(SEED);
  const load = { acknowledged: [], refused: [], failures: {}, stopping: false };
  let made = 0;

  async function customer() {
    while (!load.stopping) {
      const requestKey = `trip-${++made}`;
      const date = toDateField(Date.now() + int(2, Math.min(360, 3 + (made >> 4))) * DAY_MS);
      const trip = {
        ...TRIP,
        driverId: int(1, 5),
        date,
        startTime: `${int(10, 22)}:00`,
        duration: int(1, 2),
        requestKey,
        specialRequests: requestKey,
      };
      for (;;) {
        const status = await send(trip).catch(() => "no answer");
        if (status === 201) load.acknowledged.push(requestKey);
        if (status === 409) load.refused.push(requestKey);
        if (status === 201 || status === 409) break;
        load.failures[status] = (load.failures[status] ?? 0) + 1;
        if (load.abandoned) return;
        await sleep(50);
      }
    }
  }
  const running = Promise.all(Array.from({ length: customers }, customer));
  onTestFinished(() => Object.assign(load, { stopping: true, abandoned: true }));

  return Object.assign(load, {
    async makesProgress(bookings = 5) {
      const wanted = load.acknowledged.length + bookings;
      await eventually(() => load.acknowledged.length).toBeGreaterThanOrEqual(wanted);
    },
    stop() {
      load.stopping = true;
      return running;
    },
  });
}

export const throughApi = (customer) => async (trip) => (await customer.book(trip)).status;

/** The request keys of all bookings, once it is sure that none is there twice and none overlap. */
export async function storedTrips(desk) {
  const rows = parse((await desk.get("admin/bookings.csv")).body, { columns: true, bom: true });
  const trips = rows
    .map((row) => ({
      key: row.special_requests,
      starts: `${row.driver_id} ${row.date} ${row.start_time}`,
      ends: `${row.driver_id} ${row.ends_at}`,
    }))
    .sort((first, second) => (first.starts < second.starts ? -1 : 1));
  expect(
    trips.filter((trip, index) => index > 0 && trip.starts < trips[index - 1].ends),
    "overlaps",
  ).toEqual([]);
  expect(new Set(trips.map(({ key }) => key)).size, "different requests").toBe(trips.length);
  expect((await desk.get("admin/dashboard")).body.totalBookings).toBe(trips.length);
  return trips.map(({ key }) => key).sort();
}

export async function expectNothingLost(fault, load, desk) {
  await load.stop();
  expect(await storedTrips(desk)).toEqual(load.acknowledged.toSorted());
  console.log(
    `${fault}: ${load.acknowledged.length} acknowledged, ${load.refused.length} refused as taken, failed tries ${JSON.stringify(load.failures)}`,
  );
}

/** The booking form answers a booking with a redirect to the list. */
export function asApiStatus({ status, headers }) {
  return (headers.location ?? headers.get?.("location")) === "/bookings" ? 201 : status;
}
