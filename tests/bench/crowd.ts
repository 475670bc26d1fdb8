import { once } from "node:events";
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, HOUR_MS, startOfDay, toDateField, toTimeField } from "@drivesaathi/shared/domain/india-time";
import { OWNER, PASSWORD, TRIP } from "../support/api-client.ts";
import { driversCsv } from "../support/sample-driver.ts";

// Visitors who use the site as a browser without JavaScript does, with no pause between pages.

const DRIVERS = 200;
const SAMPLE_DRIVERS = 6;

export async function importDrivers({ api }) {
  const desk = await api.logIn(OWNER);
  const preview = await desk.post("admin/driver-imports", {
    file: Buffer.from(driversCsv(DRIVERS)).toString("base64"),
  });
  await desk.post(`admin/driver-imports/${preview.body.id}/save`);
}

let made = 0;

/** An hour of one of the imported drivers that nobody has been given yet. */
export function freeTrip() {
  const startsAt = startOfDay(Date.now()) + 3 * DAY_MS + Math.floor(++made / DRIVERS) * HOUR_MS;
  const when = { date: toDateField(startsAt), startTime: toTimeField(startsAt), duration: 1 };
  return { ...TRIP, ...when, driverId: SAMPLE_DRIVERS + 1 + (made % DRIVERS), requestKey: `trip-${made}` };
}

/** With a connection and cookies of their own. */
export function newVisitor(port) {
  const agent = new Agent({ keepAlive: true, timeout: 4000 });
  const cookies = new Map();
  return async (path, form) => {
    const headers = {
      "accept-encoding": "gzip, deflate, br",
      ...(cookies.size > 0 && { cookie: [...cookies].map((pair) => pair.join("=")).join("; ") }),
      ...(form && { "content-type": "application/x-www-form-urlencoded" }),
    };
    const startedAt = performance.now();
    const sent = request({ host: "127.0.0.1", port, path, method: form ? "POST" : "GET", headers, agent });
    const [reply] = await once(sent.end(form && String(new URLSearchParams(form))), "response");
    await once(reply.resume(), "end");
    for (const line of reply.headers["set-cookie"] ?? []) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (/max-age=0/i.test(line)) cookies.delete(name);
      else cookies.set(name, value);
    }
    return { status: reply.statusCode, headers: reply.headers, ms: performance.now() - startedAt };
  };
}

export const newTally = () => ({ journeysMs: [], refusalsMs: [], confirmed: 0, faults: [] });

/** Comes back when a refusal says to. False if the time ran out first, or the answer was any other than expected. */
async function ask(visit, tally, endsAt, expected, ...page) {
  for (;;) {
    const { status, headers, ms } = await visit(...page).catch((error) => ({ status: error.code, headers: {} }));
    if (status === expected) return true;
    if (status !== 503 || !headers["retry-after"]) return !tally.faults.push(`${page[0]} answered ${status}`);
    tally.refusalsMs.push(ms);
    const waitMs = headers["retry-after"] * 1000;
    if (performance.now() + waitMs > endsAt) return false;
    await sleep(waitMs);
  }
}

export function signUp(visit, name, tally) {
  const form = { fullName: name, email: `${name}@example.com`, password: PASSWORD };
  return ask(visit, tally, Infinity, 302, "/login?tab=register", { ...form, confirmPassword: PASSWORD });
}

/** A filtered list, a driver, a booking and My Bookings, again and again. One that has begun is finished. */
export async function keepBooking(visit, tally, endsAt) {
  const step = (...page) => ask(visit, tally, endsAt, ...page);
  while (performance.now() < endsAt) {
    const [trip, startedAt] = [freeTrip(), performance.now()];
    const page = `/book/${trip.driverId}`;
    if (!((await step(200, "/drivers?city=Pune")) && (await step(200, page)) && (await step(302, page, trip)))) return;
    tally.confirmed++;
    if (!(await step(200, "/bookings"))) return;
    tally.journeysMs.push(performance.now() - startedAt);
  }
}
