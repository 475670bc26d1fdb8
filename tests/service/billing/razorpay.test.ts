import { expect, test } from "vitest";
import { startPayingDesk } from "../../support/paying-desk.ts";

const PREPAID = { rules: { prepaymentRequired: true } };
const FIRM = "support@drivesaathi.example";
const DAY_MINUTES = 24 * 60;

const onlyPayment = (razorpay) => [...razorpay.payments.keys()][0];
const problemsIn = (mails) => mails.filter(({ subject }) => subject.startsWith("A payment needs attention"));

test("a customer whose name and number Razorpay would refuse can pay, and Razorpay is given neither", async () => {
  const { register, razorpay, bookAndPay, show } = await startPayingDesk(PREPAID);

  const id = await bookAndPay({ phone: "9845000012" }, await register("om"));

  expect(await show(id)).toMatchObject({ status: "confirmed", contactName: "om", contactPhone: "+919845000012" });
  expect(JSON.stringify([...razorpay.links.values()])).not.toMatch(/"om"|om@example|9845000012/);
});

test("a link that Razorpay refuses is no outage, and the firm hears the reason once", async () => {
  const { asha, razorpay, mailTo } = await startPayingDesk(PREPAID);
  const { id } = (await asha.book()).body;
  const ask = async () => (await asha.post(`bookings/${id}/payment-link`)).body;

  for (const state of ["down", "limited"]) {
    razorpay.state = state;
    expect(await ask()).toMatchObject({ status: 503, detail: expect.stringContaining("try again") });
  }
  expect(problemsIn(await mailTo(FIRM))).toEqual([]);

  Object.assign(razorpay, { state: "up", linkLimit: 0 });
  await ask();
  expect(await ask()).toMatchObject({ status: 409, detail: expect.stringContaining("contact us") });
  expect(problemsIn(await mailTo(FIRM))).toMatchObject([{ text: expect.stringContaining("test mode limit of 30") }]);
});

test("a refund is tried again while another operation has the payment", async () => {
  const { asha, razorpay, bookAndPay, wait, mailTo, show } = await startPayingDesk();
  const id = await bookAndPay();
  razorpay.refundOutcome = "busy";
  await asha.cancel(id);
  await wait();
  expect((await show(id)).bill.refundingPaise).toBe(900_00);

  razorpay.refundOutcome = "processed";
  await wait(1);

  expect((await show(id)).bill.paidPaise).toBe(0);
  expect(problemsIn(await mailTo(FIRM))).toEqual([]);
});

test("a refund whose receipt Razorpay already has is entered, not failed", async () => {
  const { asha, razorpay, bookAndPay, wait, mailTo, show } = await startPayingDesk();
  const id = await bookAndPay();
  await wait();
  await asha.cancel(id);
  razorpay.state = "mute";
  await wait();

  razorpay.state = "up";
  razorpay.forgetIdempotencyKeys();
  await wait(1);

  expect((await show(id)).bill).toMatchObject({ paidPaise: 0, refundingPaise: 0 });
  expect(razorpay.refunds.size).toBe(1);
  expect(problemsIn(await mailTo(FIRM))).toEqual([]);
});

test("a refund that staff have already made in the dashboard is not left for them to make by hand", async () => {
  const { asha, desk, razorpay, bookAndPay, wait, show } = await startPayingDesk();
  const id = await bookAndPay();
  await asha.cancel(id);
  const refund = razorpay.refundInDashboard(onlyPayment(razorpay), 900_00, "pending");
  await wait();
  expect((await show(id)).bill.refundingPaise).toBe(900_00);

  razorpay.finishRefund(refund, "processed");
  await wait(1);

  expect((await show(id)).bill).toMatchObject({ paidPaise: 0, refundingPaise: 0, duePaise: 0 });
  expect((await desk.get("admin/finance/dues")).body.items).toEqual([]);
});

test.each([
  ["its event comes before the payment's", ({ razorpay }) => razorpay.events.toReversed()],
  ["no event comes at all", () => []],
])("a payment that was refunded before we heard of it confirms nothing, when %s", async (_, eventsOf) => {
  const service = await startPayingDesk(PREPAID);
  const { asha, razorpay, linkFor, deliver, wait, show } = service;
  const { id } = (await asha.book()).body;
  razorpay.pay(await linkFor(asha, id));
  razorpay.refundInDashboard(onlyPayment(razorpay), 900_00);

  for (const event of eventsOf(service)) await deliver(event);
  await wait(1);

  const { status, bill } = await show(id);
  expect(status).toBe("pending");
  expect(bill.paidPaise).toBe(0);
  expect(bill.payments).toHaveLength(2);
});

test("a late payment that was partly refunded in the dashboard gets only the rest back", async () => {
  const { asha, razorpay, linkFor, wait, show } = await startPayingDesk();
  const { id } = (await asha.book()).body;
  const link = await linkFor(asha, id);
  await asha.cancel(id);
  razorpay.pay(link, { late: true });
  const refund = razorpay.refundInDashboard(onlyPayment(razorpay), 500_00, "pending");
  await wait(4 * DAY_MINUTES);
  expect(razorpay.refunds.size).toBe(1);

  razorpay.finishRefund(refund, "processed");
  await wait(60);

  expect([...razorpay.refunds.values()].map(({ amount }) => amount)).toEqual([500_00, 400_00]);
  expect((await show(id)).bill).toMatchObject({ paidPaise: 0, refundingPaise: 0 });
});

test("a signed event pays while Razorpay's API is down", async () => {
  const { asha, razorpay, linkFor, deliver, show } = await startPayingDesk(PREPAID);
  const { id } = (await asha.book()).body;
  razorpay.pay(await linkFor(asha, id));
  razorpay.state = "down";

  await deliver(razorpay.events.at(-1));

  expect((await show(id)).status).toBe("confirmed");
});

test("dashboard refunds are found without their webhooks, even a slow one among many", async () => {
  const { razorpay, bookAndPay, wait, show } = await startPayingDesk();
  const id = await bookAndPay({ date: "2030-03-20" });
  await wait(5 * DAY_MINUTES);
  const slow = razorpay.refundInDashboard(onlyPayment(razorpay), 200_00, "pending");
  razorpay.refundInDashboard(onlyPayment(razorpay), 100_00);
  razorpay.payments.set("pay_elsewhere", { id: "pay_elsewhere", amount: 120_00, amount_refunded: 0 });
  for (let count = 0; count < 120; count++) razorpay.refundInDashboard("pay_elsewhere", 100);

  await wait(3 * DAY_MINUTES);
  expect((await show(id)).bill.paidPaise).toBe(800_00);

  razorpay.finishRefund(slow, "processed");
  await wait(15);
  expect((await show(id)).bill.paidPaise).toBe(600_00);
});

test("a 429 stops all asking, for twice as long each time, and loses nothing", async () => {
  const { asha, razorpay, linkFor, wait, show } = await startPayingDesk(PREPAID);
  const ids = [(await asha.book()).body.id, (await asha.book({ driverId: 2 })).body.id];
  for (const id of ids) razorpay.pay(await linkFor(asha, id));
  razorpay.state = "limited";

  const callsEachMinute = [];
  for (let minute = 1; minute <= 7; minute++) {
    razorpay.calls.length = 0;
    await wait(1);
    callsEachMinute.push(razorpay.calls.length);
  }
  expect(callsEachMinute).toEqual([1, 1, 0, 1, 0, 0, 0]);

  razorpay.state = "up";
  await wait(1);
  for (const id of ids) expect((await show(id)).status).toBe("confirmed");
});

test("what was made with other keys is not asked after for ever, nor offered again", async () => {
  const { asha, desk, razorpay, bookAndPay, linkFor, wait } = await startPayingDesk();
  const paid = await bookAndPay();
  const { id } = (await asha.book({ driverId: 2 })).body;
  const testLink = await linkFor(asha, id);
  razorpay.changeMode();
  await asha.cancel(paid);
  await wait(1);

  razorpay.calls.length = 0;
  await wait(5);
  expect(razorpay.calls).toEqual([]);
  expect(await linkFor(asha, id)).not.toBe(testLink);
  expect((await desk.get("admin/finance/dues")).body.items).toMatchObject([
    { id: paid, refundProblem: expect.stringContaining("other keys") },
  ]);
});

test("wrong keys fail no refund and end no watch", async () => {
  const { asha, deps, razorpay, bookAndPay, linkFor, wait, show } = await startPayingDesk();
  const cancelled = await bookAndPay();
  const { id } = (await asha.book({ driverId: 2 })).body;
  razorpay.pay(await linkFor(asha, id));
  await wait();
  await asha.cancel(cancelled);

  deps.settings.RAZORPAY_KEY_SECRET = "mistyped";
  await wait(1);
  deps.settings.RAZORPAY_KEY_SECRET = razorpay.settings.RAZORPAY_KEY_SECRET;
  await wait(1);

  expect((await show(cancelled)).bill.paidPaise).toBe(0);
  expect((await show(id)).bill.paidPaise).toBe(1200_00);
});

test("a fee that the customer bears stays out of the books, coming and going", async () => {
  const { asha, razorpay, linkFor, comeBack, wait, show } = await startPayingDesk(PREPAID);
  const { id } = (await asha.book()).body;

  await comeBack(razorpay.pay(await linkFor(asha, id), { customerBearsFee: true }));
  expect(await show(id)).toMatchObject({ status: "confirmed", bill: { paidPaise: 900_00 } });

  razorpay.refundInDashboard(onlyPayment(razorpay), 921_24);
  await wait(15);
  expect((await show(id)).bill.paidPaise).toBe(0);
});

test("the firm hears once of a dispute, and once of how it ended", async () => {
  const { razorpay, bookAndPay, deliver, mailTo, show } = await startPayingDesk();
  const id = await bookAndPay();
  for (const status of ["open", "under_review", "lost"]) razorpay.dispute(onlyPayment(razorpay), status);

  for (const event of [...razorpay.events, ...razorpay.events]) await deliver(event);

  expect(problemsIn(await mailTo(FIRM))).toMatchObject([
    { text: expect.stringMatching(/₹900 .* is disputed/) },
    { text: expect.stringContaining("do not refund it again") },
  ]);
  expect((await show(id)).bill.paidPaise).toBe(900_00);
});

test("a customer who paid for a move that could not be made is told that the money is coming back", async () => {
  const { asha, desk, razorpay, bookAndPay, linkFor, comeBack } = await startPayingDesk(PREPAID);
  const id = await bookAndPay({ duration: 1 });
  await asha.move(id, "2030-03-06", "10:00", { duration: 3 });
  const link = await linkFor(asha, id);
  await desk.bookForCaller({ date: "2030-03-06" });

  expect((await comeBack(razorpay.pay(link))).body.outcome).toBe("unneeded");
});
