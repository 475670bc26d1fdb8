import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { OWNER } from "../support/api-client.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { NO_LIMITS, startServiceProcess } from "../support/service-process.ts";
import { compare, figure, median, percentile } from "./report.ts";

const [BOOKINGS, DOWNLOADERS, ROUNDS, SAMPLES] = [10, 2, 5, 200];
/** Or most calls would fall between two PDFs, however long each held the service up. */
const PAUSE_MS = 5;

async function bodyOf(sending) {
  const { status, body } = await sending;
  if (status >= 300) throw new Error(body.detail);
  return body;
}

/** Each has an advance, and so a receipt voucher. Returns the paths of those. */
async function makeBookings(desk, customer) {
  await bodyOf(desk.put("admin/firm", { ...(await bodyOf(desk.get("firm"))), gstin: "29AAAAA0000A1ZY" }));
  const paths = [];
  for (let day = 1; day <= BOOKINGS; day++) {
    const trip = {
      date: toDateField(Date.now() + (day + 2) * DAY_MS),
      phone: "6000000001",
      billingName: "नमूना Sample",
    };
    const { id } = await bodyOf(customer.book(trip));
    await bodyOf(desk.onBill(id, "payments", { requestKey: randomUUID(), amountPaise: 100_00, method: "upi" }));
    const { bill } = await bodyOf(desk.get(`admin/bookings/${id}`));
    paths.push(`bookings/${id}/documents/${bill.documents[0].id}`);
  }
  return paths;
}

async function timeMyBookings(customer) {
  const times = [];
  while (times.length < SAMPLES) {
    await sleep(PAUSE_MS);
    const startedAt = performance.now();
    await bodyOf(customer.get("bookings"));
    times.push(performance.now() - startedAt);
  }
  return percentile(times, 95);
}

async function whileDownloading(customer, paths, work) {
  let [drawn, isDone] = [0, false];
  const startedAt = performance.now();
  const downloaders = Array.from({ length: DOWNLOADERS }, async () => {
    while (!isDone) await bodyOf(customer.get(paths[drawn++ % paths.length]));
  });
  const working = work().finally(() => {
    isDone = true;
  });
  const [p95] = await Promise.all([working, ...downloaders]);
  return { p95, perSecond: (drawn * 1000) / (performance.now() - startedAt) };
}

export async function benchPdfs() {
  const folder = scratchFolder();
  const service = await startServiceProcess({ DATA_DIR: folder.path, ...NO_LIMITS });
  try {
    const customer = await service.api.register("sample");
    const paths = await makeBookings(await service.api.logIn(OWNER), customer);
    // They take turns, so that the machine's noise falls on both. The first round is a warm-up.
    const rounds = [];
    for (let round = 0; round <= ROUNDS; round++) {
      const atRest = await timeMyBookings(customer);
      rounds.push({ atRest, ...(await whileDownloading(customer, paths, () => timeMyBookings(customer))) });
    }
    const middle = (name) => median(rounds.slice(1).map((round) => round[name]));
    const work = `My Bookings, p95, while ${figure(middle("perSecond"))} PDFs a second are drawn, against at rest`;
    compare(work, middle("p95"), middle("atRest"), " ms", { most: 1.5 });
  } finally {
    await service.stop("SIGTERM");
    folder.remove();
  }
}
