import { randomUUID } from "node:crypto";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { sampleCustomer } from "../../booking-service/src/demo/sample-people.ts";
import { openDatabase } from "../../booking-service/src/platform/database/open-database.ts";
import { OWNER } from "../support/api-client.ts";
import { generateFirm } from "../support/generate-firm.ts";
import { LOCAL_TARIFF } from "../support/sample-driver.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { seededRandom } from "../support/seeded-random.ts";
import { NO_LIMITS, startServiceProcess } from "../support/service-process.ts";
import { onEachEngine } from "./on-each-engine.ts";
import { compare, median } from "./report.ts";

const { city } = LOCAL_TARIFF;
const FIRM = { drivers: 1000, bookings: 20_000, cities: [city] };
const CUSTOMERS = FIRM.bookings / 10;
const FREE_WHEN_BUSY = 50;
const [WARM_UP, SAMPLES] = [50, 200];

const inDays = (days) => toDateField(Date.now() + days * DAY_MS);

/** A named booking and an allotted one take turns, so that the machine's noise falls on both. */
async function compareWithNamed(work, book, { named, any }) {
  const times = [[], []];
  for (let turn = 0; turn < 2 * (WARM_UP + SAMPLES); ) {
    const trip = turn % 2 ? { driverId: undefined, city, ...any() } : named();
    const startedAt = performance.now();
    const { status, body } = await book(trip);
    if (body.code === "driver_busy") continue;
    if (status !== 201) throw new Error(`${work}: ${body.detail}`);
    times[turn++ % 2].push(performance.now() - startedAt);
  }
  const [namedMs, allottedMs] = times.map((each) => median(each.slice(WARM_UP)));
  compare(work, allottedMs, namedMs, " ms", { most: 3 });
}

async function measure(engine, desk) {
  const { int } = seededRandom(7);
  let strangers = 0;
  const regular = () => ({ phone: sampleCustomer(int(1, CUSTOMERS)).phone });
  const stranger = () => ({ phone: sampleCustomer(CUSTOMERS + ++strangers).phone });
  const book = (trip) => desk.bookForCaller({ ...trip, requestKey: randomUUID() });
  const time = (firstDay, lastDay) => ({ date: inDays(int(firstDay, lastDay)), startTime: `${int(10, 20)}:00` });
  const run = (work, days, caller, car) =>
    compareWithNamed(`Allot among 1,000 drivers, ${work}, ${engine}`, book, {
      named: () => ({ ...time(35, 90), ...caller(), driverId: int(1, FIRM.drivers) }),
      any: () => ({ ...time(...days), ...caller(), ...car }),
    });

  await run("a new caller", [1, 25], stranger);
  await run("a regular", [1, 25], regular);
  await run("a car that 9% drive", [1, 25], stranger, { gearbox: "Automatic", vehicleType: "SUV" });
  // Those on leave keep their places at the head of the rota, so each allotment has to pass them all.
  for (let id = FREE_WHEN_BUSY + 1; id <= FIRM.drivers; id++) await desk.giveLeave(id, inDays(100), inDays(130));
  await run("95% of them busy", [100, 130], stranger);
  await run("95% busy, a regular", [100, 130], regular);
}

export function benchAllotment() {
  return onEachEngine(async (engine, DATABASE_URL = "") => {
    const folder = scratchFolder();
    const settings = { DATA_DIR: folder.path, DATABASE_URL, SAMPLE_DATA: "false", ...NO_LIMITS };
    const { db } = await openDatabase(settings);
    await generateFirm(db, { ...FIRM, now: Date.now() });
    await db.destroy();
    const service = await startServiceProcess(settings);
    try {
      const desk = await service.api.logIn(OWNER);
      await desk.post("admin/tariffs", LOCAL_TARIFF);
      await measure(engine, desk);
    } finally {
      await service.stop("SIGTERM");
      folder.remove();
    }
  });
}
