import { setTimeout as sleep } from "node:timers/promises";
import { OWNER } from "../support/api-client.ts";
import { memoryMb, processTree } from "../support/memory.ts";
import { productEnvironment, runCommand, whenReady } from "../support/product.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { NO_LIMITS } from "../support/service-process.ts";
import { importDrivers, keepBooking, newTally, newVisitor, signUp } from "./crowd.ts";
import { compare, figure, median, percentile, record } from "./report.ts";

const SECONDS = 10;

async function withProduct(command, work) {
  const folder = scratchFolder();
  const env = await productEnvironment(folder.path, NO_LIMITS);
  const product = await whenReady(runCommand(["start"], env, { command }), env);
  try {
    await importDrivers(product);
    return await work(product);
  } finally {
    await product.stop();
    folder.remove();
  }
}

let signedUp = 0;

/** `atOnce` of them sign up at a time. */
async function newCustomers({ env }, count, atOnce, tally = newTally()) {
  const visitors = Array.from({ length: count }, () => newVisitor(env.PORT));
  for (let from = 0; from < count; from += atOnce)
    await Promise.all(visitors.slice(from, from + atOnce).map((visit) => signUp(visit, `sample${++signedUp}`, tally)));
  return visitors;
}

async function journeysOf(visitors, seconds, tally = newTally()) {
  const startedAt = performance.now();
  await Promise.all(visitors.map((visit) => keepBooking(visit, tally, startedAt + seconds * 1000)));
  if (tally.faults.length > 0) console.error(`  ${tally.faults.length} faults, such as: ${tally.faults[0]}`);
  return { ...tally, rate: (tally.journeysMs.length * 1000) / (performance.now() - startedAt) };
}

/** The median of three, after a warm-up. */
async function journeysPerSecond(visitors) {
  const rates = [];
  while (rates.length < 4) rates.push((await journeysOf(visitors, SECONDS)).rate);
  return median(rates.slice(1));
}

async function compareWithCrawler({ env }, customer, connections) {
  const alone = await journeysOf([customer], SECONDS);
  const endsAt = performance.now() + (SECONDS + 2) * 1000;
  const crawling = Array.from({ length: connections }, async () => {
    const visit = newVisitor(env.PORT);
    // It heeds no refusal, and no two of its addresses are the same.
    while (performance.now() < endsAt) await visit(`/drivers?search=ka&seen=${Math.random()}`);
  });
  await sleep(1000);
  const beside = await journeysOf([customer], SECONDS);
  await Promise.all(crawling);
  const work = `A journey beside a crawler on ${connections} connections, against the same alone`;
  compare(work, median(beside.journeysMs), median(alone.journeysMs), " ms", { most: 3 });
}

async function compareWithCrowd(product, peak) {
  const desk = await product.api.logIn(OWNER);
  const stored = async () => (await desk.get("admin/dashboard")).body.totalBookings;
  const [before, signUps] = [await stored(), newTally()];
  const visitors = await newCustomers(product, 800, 800, signUps);
  const { rate, refusalsMs, confirmed, faults } = await journeysOf(visitors, 3 * SECONDS);
  compare("Journeys of 800 customers who have all just signed up, against 50", rate, peak, "/s", { least: 0.8 });

  const refusalMs = percentile(refusalsMs, 95) ?? 0;
  record("The wait for a 503 among them, p95", figure(refusalMs, " ms"), "", "", "≤ 1 s", refusalMs <= 1000);
  const wrong = (await stored()) - before - confirmed + faults.length + signUps.faults.length;
  record("Bookings saved but not confirmed, and any other errors", wrong, "", "", "0", wrong === 0);
}

/** Set BENCH_RELEASE to a built clone of another release, to compare with that. */
export async function benchJourneys() {
  const release = process.env.BENCH_RELEASE;
  const earlier =
    release &&
    (await withProduct([process.execPath, `${release}/cli/dist/main.js`], async (product) =>
      journeysPerSecond(await newCustomers(product, 50, 5)),
    ));

  await withProduct(undefined, async (product) => {
    const customers = await newCustomers(product, 50, 5);
    const peak = await journeysPerSecond(customers);
    if (earlier) compare("Journeys of 50 customers, against that release", peak, earlier, "/s", { least: 3 });
    else console.error(`  Journeys of 50 customers: ${figure(peak, "/s")}`);
    for (const connections of [50, 300]) await compareWithCrawler(product, customers[0], connections);
    await compareWithCrowd(product, peak);
    const totalMb = processTree(product.run.child.pid).reduce((sum, pid) => sum + memoryMb(pid), 0);
    record("Memory of all processes after that", figure(totalMb, " MB"), "", "", "≤ 1,200 MB", totalMb <= 1200);
  });
}
