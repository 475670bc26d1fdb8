import { HOUR_MS, MINUTE_MS, toClockField } from "@drivesaathi/shared/domain/india-time";
import { expect, inject, test } from "vitest";
import { ok, startMoneyDesk, toPaise } from "../../support/money-desk.ts";
import { seededRandom } from "../../support/seeded-random.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const MONTHS = ["2030-03", "2030-04"];
// A run is long, so the engines share the seeds out.
const USUAL_SEEDS = inject("postgresServer") ? [3] : [1, 2];
const SEEDS = process.env.SEED ? [Number(process.env.SEED)] : USUAL_SEEDS;

/** Customers, staff and Razorpay do things at random, over a month's end. Most steps may be refused, but none may fail. */
async function runFirm(service, seed) {
  const { asha, desk, razorpay, linkFor, comeBack, deliver, wait, show, byHand, discount, undo, deps } = service;
  const { int, pick, chance } = seededRandom(seed);
  const [ids, links] = [[], []];
  const anyBooking = () => (chance(70) ? pick(ids.slice(-6)) : pick(ids));
  const anyTime = () => toClockField(deps.now() + int(1, 30) * HOUR_MS).split("T");
  /** A booking that the step stands a chance with, if there is one. */
  async function bookingThatIs(status, fits = () => true) {
    const fitting = (await ok(desk.get("admin/bookings", { status }))).items.filter(fits);
    return fitting.length > 0 ? pick(fitting) : show(anyBooking());
  }
  const begunTrip = () => bookingThatIs("confirmed", ({ startsAt }) => Date.parse(startsAt) <= deps.now());

  async function openLink(id) {
    const link = await linkFor(asha, id);
    if (link && !links.includes(link)) links.push(link);
  }
  async function pay(link = links.at(-int(1, 2))) {
    if (!link || razorpay.links.get(link.split("/").at(-1)).status === "paid") return;
    const query = razorpay.pay(link, { late: true });
    if (chance(60)) await comeBack(query);
  }
  async function book() {
    const [date, startTime] = anyTime();
    const trip = { driverId: int(1, 5), date, startTime, duration: int(1, 3) };
    const { id } = (await (chance(75) ? asha.book(trip) : desk.bookForCaller(trip))).body;
    if (!id || ids.includes(id)) return;
    await openLink(ids[ids.push(id) - 1]);
    if (chance(60)) await pay(links.at(-1));
  }
  async function deliverSome() {
    if (razorpay.events.length === 0) return;
    const recent = razorpay.events.slice(-12);
    const replies = await Promise.all([1, 2, 3].map(() => deliver(pick(chance(80) ? recent : razorpay.events))));
    expect(replies.map(({ status }) => status)).not.toContain(500);
  }
  function finishRefunds(outcomes) {
    for (const refund of razorpay.refunds.values())
      if (refund.status === "pending") razorpay.finishRefund(refund, pick(outcomes));
  }
  function refundInDashboard() {
    const { id, amount } = pick([...razorpay.payments.values()]) ?? {};
    const taken = [...razorpay.refunds.values()].filter(
      (refund) => refund.payment_id === id && refund.status !== "failed",
    );
    const leftPaise = amount - sum(taken.map((refund) => refund.amount));
    if (leftPaise >= 100) razorpay.refundInDashboard(id, chance(30) ? leftPaise : int(100, leftPaise));
  }
  async function recordTrip() {
    const { id, startsAt, endsAt } = await (chance(75) ? begunTrip() : bookingThatIs("completed"));
    const ended = toClockField(Math.min(deps.now(), Date.parse(endsAt) + int(0, 60) * MINUTE_MS));
    return desk.onBill(id, "trip", {
      started: toClockField(startsAt),
      ended,
      tollsPaise: int(0, 90_00),
      cashPaise: pick([0, 0, 101_01]),
    });
  }
  async function replaceOnTheWay() {
    const { id, startsAt } = await begunTrip();
    await desk.onBill(id, "trip", { started: toClockField(startsAt) });
    return desk.replaceDriver(id, int(1, 5));
  }
  async function undoSomething() {
    const bills = await Promise.all(ids.slice(-12).map(service.bill));
    const entries = bills
      .flatMap(({ payments, discounts }) => [...payments, ...discounts])
      .filter(({ reversible }) => reversible);
    return entries.length > 0 ? undo(pick(entries)) : undefined;
  }
  async function refundByHand() {
    const owed = (await ok(desk.get("admin/finance/dues"))).items.find(({ standing }) => standing === "owed");
    return owed && byHand(owed.id, "refund", int(1, Math.max(1, -owed.balancePaise)));
  }
  const steps = [
    ...[book, book, book, pay, deliverSome, deliverSome, refundInDashboard],
    ...[recordTrip, recordTrip, replaceOnTheWay, undoSomething, refundByHand],
    () => wait(int(1, 12)),
    () => wait(int(1, 600)),
    () => asha.cancel(anyBooking()),
    () => asha.move(anyBooking(), ...anyTime(), { duration: int(1, 4) }),
    () => openLink(anyBooking()),
    () => byHand(anyBooking(), "payment", int(1, 300_00)),
    async () =>
      discount((await bookingThatIs(pick(["completed", "completed", "cancelled", "no_show"]))).id, int(1, 99_99)),
    async () =>
      desk.onBill(
        (await bookingThatIs("completed")).id,
        pick(["close-bill", "close-bill", "close-bill", "reopen-bill"]),
      ),
    async () => desk.onBill((await begunTrip()).id, "close", { outcome: "no_show" }),
    async () => desk.onBill((await bookingThatIs(pick(["no_show", "cancelled"]))).id, "reopen"),
    () => desk.put(`admin/bookings/${anyBooking()}/billing`, { billingState: pick(["27", "29"]) }),
    () => finishRefunds(["processed", "processed", "failed"]),
    () => {
      razorpay.state = pick(["up", "up", "up", "up", "down", "mute"]);
      razorpay.refundOutcome = pick(["processed", "pending"]);
    },
  ];
  while (ids.length === 0) await book();
  for (let turn = 0; turn < 600; turn++) expect((await pick(steps)())?.status ?? 200).toBeLessThan(500);

  Object.assign(razorpay, { state: "up", refundOutcome: "processed" });
  finishRefunds(["processed"]);
  for (let hour = 0; hour < 4; hour++) {
    await wait(61);
    for (const id of ids) await ok(desk.onBill(id, "retry-refund"));
  }
  return Promise.all(ids.map(show));
}

test.each(SEEDS)("the ledger, the register, Finance and Razorpay agree to the paisa (seed %i)", async (seed) => {
  const service = await startMoneyDesk({
    now: "2030-03-29T06:00+05:30",
    env: { MAX_UPCOMING_BOOKINGS_NEW: "1000", MAX_UPCOMING_BOOKINGS: "1000" },
    rules: { prepaymentRequired: true, lateRefundPercent: 33 },
  });
  const { desk, razorpay, csv, statement } = service;
  const bookings = await runFirm(service, seed);
  const [entries, documents] = [[], []];
  const entered = (rows, kind) => sum(rows.filter((row) => row.kind === kind).map(({ amount }) => toPaise(amount)));
  const issued = (rows, series) =>
    sum(rows.filter(({ number }) => series.test(number)).map(({ total }) => toPaise(total)));
  const [BILLS, VOUCHERS] = [/^(INV|CRN|DBN)/, /^(ADV|RFV)/];

  for (const month of MONTHS) {
    const [ledger, register] = [await csv("entries", month), await csv("register", month)];
    expect(issued(register, BILLS), month).toBeGreaterThan(0);
    expect(entered(ledger, "charge") - entered(ledger, "discount"), month).toBe(issued(register, BILLS));
    expect(await ok(desk.get("admin/finance/summary", { month }))).toEqual({
      billedPaise: issued(register, BILLS),
      tdsPaise: 0,
      receivedPaise: entered(ledger, "payment"),
      refundedPaise: entered(ledger, "refund"),
      duePaise: sum(bookings.map(({ bill }) => (bill.final ? Math.max(0, bill.duePaise) : 0))),
    });
    entries.push(...ledger);
    documents.push(...register);
  }

  const ours = entries
    .filter(({ method }) => method === "online")
    .map(({ reference, amount }) => [reference, toPaise(amount)]);
  const made = [...razorpay.refunds.values()].filter(({ status }) => status === "processed");
  expect(ours.sort()).toEqual([...razorpay.payments.values(), ...made].map(({ id, amount }) => [id, amount]).sort());

  for (const { id, status, bill, earlierDrivers } of bookings) {
    const [ledger, register] = [entries, documents].map((rows) => rows.filter(({ booking_id }) => booking_id === id));
    expect(issued(register, BILLS), id).toBe(bill.final ? bill.totalPaise : 0);
    expect(entered(ledger, "payment") - entered(ledger, "refund"), id).toBe(bill.paidPaise);
    expect(bill.refundingPaise, id).toBe(0);
    expect(issued(register, VOUCHERS), id).toBeGreaterThanOrEqual(0);
    if (
      status !== "completed" &&
      !register.some(({ number }) => BILLS.test(number)) &&
      !ledger.some(({ driver }) => driver)
    )
      expect(issued(register, VOUCHERS), id).toBe(Math.max(0, bill.paidPaise));

    // The sample drivers all have 80% of the fare before tax, and each one's part is rounded.
    const paiseOf = (label) => sum(bill.lines.filter((line) => label.test(line.label)).map(({ paise }) => paise));
    const isEarned = status === "completed" && bill.final;
    const sharePaise = isEarned ? (Math.max(0, paiseOf(/^(Driver|Overtime|Discount)/)) * 80) / 118 : 0;
    expect(Math.abs(entered(ledger, "share") - sharePaise), id).toBeLessThanOrEqual((earlierDrivers.length + 1) / 2);
    expect(entered(ledger, "pass_through"), id).toBe(isEarned ? paiseOf(/^Tolls/) : 0);
  }
  for (const driverId of [1, 2, 3, 4, 5]) {
    const theirs = entries.filter(({ driver_id }) => driver_id === String(driverId));
    const balancePaise = entered(theirs, "share") + entered(theirs, "pass_through") - entered(theirs, "payment");
    expect((await statement(driverId)).balancePaise).toBe(balancePaise);
  }

  const happened = new Set(bookings.flatMap(({ history }) => history.map(({ kind }) => kind)));
  expect([...happened]).toEqual(
    expect.arrayContaining(["discounted", "reversed", "reopened", "driver_replaced", "billed", "lapsed"]),
  );
  expect(made.some(({ receipt }) => !receipt)).toBe(true);
  expect(made.some(({ receipt }) => receipt)).toBe(true);
});
