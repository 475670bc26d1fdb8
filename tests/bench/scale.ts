import { setTimeout as sleep } from "node:timers/promises";
import { OWNER } from "../support/api-client.ts";
import { freePort } from "../support/free-port.ts";
import { hotCalls, sweepingCalls } from "../support/hot-calls.ts";
import { memoryMb } from "../support/memory.ts";
import { startPartProcess } from "../support/part-process.ts";
import { findPostgres } from "../support/postgres.ts";
import { startServiceProcess } from "../support/service-process.ts";
import { siteCookie } from "../support/site-login.ts";
import { withLargeFirms } from "./large-firm.ts";
import { compare, figure, percentile, record } from "./report.ts";

const SIZES = [100_000, 1_000_000];

/** The two sizes take turns, so that the machine's noise falls on both. */
async function compareCalls(engine, calls, { warmUp, samples }) {
  for (const name of Object.keys(calls[0]).toReversed()) {
    const times = [[], []];
    for (let turn = 0; turn < 2 * (warmUp + samples); ) {
      const startedAt = performance.now();
      const { status, body } = await calls[turn % 2][name]();
      if (body.code === "driver_busy") continue;
      if (status >= 300) throw new Error(`${name}: ${body.detail}`);
      times[turn++ % 2].push(performance.now() - startedAt);
    }
    const [small, large] = times.map((each) => percentile(each.slice(warmUp), 95));
    compare(`${name}, p95, ${engine}`, large, small, " ms", { most: 2 });
  }
}

async function compareLatency(engine, firms) {
  const services = await Promise.all(firms.map(({ settings }) => startServiceProcess(settings)));
  const ofBoth = (calls) => Promise.all(services.map(({ api }, size) => calls(api, firms[size].bookings, Date.now())));
  await compareCalls(engine, await ofBoth(sweepingCalls), { warmUp: 5, samples: 40 });
  // Creating comes last, or its mail would be going out during the others.
  await compareCalls(engine, await ofBoth(hotCalls), { warmUp: 100, samples: 400 });
  await Promise.all(services.map(({ stop }) => stop("SIGTERM")));
}

/** Through the site, with new processes, while a customer goes on booking. */
async function exportEverything({ bookings, settings }) {
  const service = await startServiceProcess(settings);
  const PORT = await freePort();
  const site = await startPartProcess("site", { ...service.env, PORT, BOOKING_URL: service.url, LOG_LEVEL: "error" });
  const cookie = await siteCookie(`http://127.0.0.1:${PORT}`, OWNER);
  const book = (await hotCalls(service.api, bookings, Date.now()))["Create a booking"];

  const run = { lines: 0, waitsMs: [], done: false };
  const booking = (async () => {
    while (!run.done) {
      const startedAt = performance.now();
      const { status } = await book();
      if (status >= 500) throw new Error("A booking failed during the export");
      run.waitsMs.push(performance.now() - startedAt);
      await sleep(100);
    }
  })();
  const response = await fetch(`http://127.0.0.1:${PORT}/admin/bookings.csv`, { headers: { cookie } });
  for await (const chunk of response.body) for (const byte of chunk) if (byte === 10) run.lines++;
  run.done = true;
  await booking;
  if (run.lines <= bookings) throw new Error(`The export had only ${run.lines} lines`);

  const peakMb = memoryMb(service.pid, "VmHWM") + memoryMb(site.pid, "VmHWM");
  await Promise.all([site.stop(), service.stop("SIGTERM")]);
  return { peakMb, longestWaitMs: Math.max(...run.waitsMs) };
}

async function compareExports(engine, firms) {
  const [small, large] = [await exportEverything(firms[0]), await exportEverything(firms[1])];
  compare(`Export, peak memory of site and service, ${engine}`, large.peakMb, small.peakMb, " MB", { most: 1.3 });
  record(
    `Slowest booking during it, ${engine}`,
    figure(large.longestWaitMs, " ms"),
    "",
    "",
    "Served",
    large.longestWaitMs < 1000,
  );
}

export async function benchScale() {
  for (const engine of findPostgres() ? ["sqlite", "postgres"] : ["sqlite"]) {
    await withLargeFirms(engine, SIZES, async (firms) => {
      await compareLatency(engine, firms);
      await compareExports(engine, firms);
    });
  }
}
