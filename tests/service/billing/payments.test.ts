import { expect, test } from "vitest";
import { startPayingDesk } from "../../support/paying-desk.ts";
import { signWebhook } from "../../support/razorpay.ts";
import { startDesk } from "../../support/service.ts";

const PREPAID = { rules: { prepaymentRequired: true } };
const subjectsOf = (mails) =>
  mails.map(({ subject }) => subject.split(/:| \(| [A-Z]{3}\//)[0]).filter((subject) => !subject.startsWith("Verify"));
const numbersOf = ({ bill }) => bill.documents.map(({ number }) => number);

test("with nothing configured a booking is confirmed at once, whatever the prepayment setting", async () => {
  const { asha, setRules } = await startDesk();
  await setRules({ prepaymentRequired: true });
  const { id, status } = (await asha.book()).body;

  expect(status).toBe("confirmed");
  expect((await asha.post(`bookings/${id}/payment-link`)).status).toBe(409);
});

test("an abandoned payment is taken up again, confirms nothing, and frees the slot when its hold ends", async () => {
  const { asha, register, linkFor, wait, mailTo, show } = await startPayingDesk(PREPAID);
  const bala = await register("bala");
  const first = (await asha.book({ requestKey: "one" })).body;
  const link = await linkFor(asha, first.id);

  const retry = (await asha.book({ requestKey: "two", specialRequests: "Typed again" })).body;
  expect(retry).toMatchObject({ id: first.id, status: "pending" });
  expect(await linkFor(asha, retry.id)).toBe(link);
  await wait(19);
  expect((await bala.book()).body.code).toBe("driver_busy");

  await wait(1);
  expect(await show(first.id)).toMatchObject({ status: "cancelled", jobUrl: null });
  expect(subjectsOf(await mailTo("asha@example.com"))).toEqual([]);
  expect((await bala.book()).status).toBe(201);
});

test("a payment reported many times over, and out of order, is entered once", async () => {
  const { asha, razorpay, linkFor, comeBack, deliver, mailTo, show } = await startPayingDesk(PREPAID);
  const { id } = (await asha.book()).body;
  const query = razorpay.pay(await linkFor(asha, id));
  const [authorized, , paid] = razorpay.events;

  const replies = await Promise.all([comeBack(query), deliver(paid)]);
  for (const event of [paid, paid, authorized]) replies.push(await deliver(event));

  const booking = await show(id);
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
  expect(booking).toMatchObject({ status: "confirmed", bill: { payments: [{ amountPaise: 900_00 }], duePaise: 0 } });
  expect(numbersOf(booking)).toEqual(["ADV/29-30/000001"]);
  expect(subjectsOf(await mailTo("asha@example.com"))).toEqual(["Booking confirmed", "Receipt Voucher"]);
});

test("money that arrives after the hold confirms a free slot, and is refunded in full for a taken one", async () => {
  const { asha, desk, razorpay, linkFor, deliver, wait, mailTo, show } = await startPayingDesk(PREPAID);
  const ids = [(await asha.book()).body.id, (await asha.book({ driverId: 2 })).body.id];
  const links = [await linkFor(asha, ids[0]), await linkFor(asha, ids[1])];
  await wait(21);
  const second = (await desk.bookForCaller()).body;

  for (const link of links) razorpay.pay(link, { late: true });
  for (const event of [...razorpay.events, ...razorpay.events]) await deliver(event);
  await wait(1);
  await wait(60);

  const statuses = await Promise.all([...ids, second.id].map(async (id) => (await show(id)).status));
  expect(statuses).toEqual(["cancelled", "confirmed", "confirmed"]);
  expect([...razorpay.refunds.values()]).toMatchObject([{ amount: 900_00, status: "processed" }]);
  expect(
    subjectsOf(await mailTo("asha@example.com")).filter((subject) => subject.startsWith("Payment refunded")),
  ).toHaveLength(1);
  expect((await desk.bookForCaller({ driverId: 2 })).body.code).toBe("driver_busy");
});

test("a signature is checked on the raw bytes, and nothing unsigned pays", async () => {
  const { asha, razorpay, linkFor, deliver, comeBack, show } = await startPayingDesk(PREPAID);
  const { id } = (await asha.book()).body;
  const query = razorpay.pay(await linkFor(asha, id));
  const paid = razorpay.events.at(-1);
  const escaped = paid.body.replaceAll("/", "\\/").replace("Driver for", "\\u20b9900 for");

  expect((await deliver({ ...paid, body: escaped })).body.code).toBe("bad_signature");
  expect((await deliver({ ...paid, signature: "" })).body.code).toBe("bad_signature");
  expect((await comeBack({ ...query, razorpay_payment_id: "pay_other" })).body.code).toBe("bad_signature");
  expect((await show(id)).status).toBe("pending");

  expect(escaped).toMatch(/\\u20b9.*\\\//);
  expect((await deliver({ body: escaped, signature: signWebhook(escaped) })).status).toBe(200);
  expect((await show(id)).status).toBe("confirmed");

  const known = {
    body: '{"event":"payment.captured"}',
    signature: "149f0921b8dab66ba5504a4de4e376f5e30470d680899c30ffda46ef7391a360",
  };
  expect((await deliver(known)).status).toBe(200);
});

test.each([{ amount: 100 }, { currency: "USD" }])(
  "a payment of %j confirms nothing, and the firm is told",
  async (wrong) => {
    const { asha, razorpay, linkFor, comeBack, deliver, mailTo, show } = await startPayingDesk(PREPAID);
    const { id } = (await asha.book()).body;
    await comeBack(razorpay.pay(await linkFor(asha, id), wrong));
    await deliver(razorpay.events.at(-1));

    expect(await show(id)).toMatchObject({ status: "pending", bill: { paidPaise: 0 } });
    expect(subjectsOf(await mailTo("support@drivesaathi.example"))).toEqual(["A payment needs attention"]);
  },
);

test("the periodic check finds a payment whose webhook never came, even after an outage", async () => {
  const { asha, razorpay, linkFor, wait, show } = await startPayingDesk(PREPAID);
  const { id } = (await asha.book()).body;
  razorpay.pay(await linkFor(asha, id));

  razorpay.state = "down";
  await wait(1);
  expect((await show(id)).status).toBe("pending");
  razorpay.state = "up";
  await wait(1);
  expect((await show(id)).status).toBe("confirmed");
});

test("the refund follows the policy", async () => {
  const { asha, desk, razorpay, bookAndPay, setClock, wait, show } = await startPayingDesk();
  const ids = [];
  for (const startTime of ["10:00", "11:00", "12:00", "13:00", "14:00"])
    ids.push(await bookAndPay({ startTime, duration: 1 }));
  const [early, late, byFirm, moved, absent] = ids;

  setClock("2030-03-04T10:00+05:30");
  await asha.cancel(early);
  setClock("2030-03-04T20:00+05:30");
  expect((await asha.post(`bookings/${late}/cancel`, { refundPaise: 300_00 })).body.code).toBe("amount_changed");
  expect((await asha.get(`bookings/${late}`)).body.cancellationRefundPaise).toBe(150_00);
  await asha.cancel(late);
  await desk.onBill(byFirm, "cancel", { reason: "No driver" });
  await asha.move(moved, "2030-03-20", "10:00");
  await asha.cancel(moved);
  setClock("2030-03-05T15:00+05:30");
  await desk.onBill(absent, "close", { outcome: "no_show" });
  await wait();

  const kept = () => Promise.all(ids.map(async (id) => (await show(id)).bill.paidPaise));
  expect(await kept()).toEqual([0, 150_00, 0, 150_00, 300_00]);
  expect(numbersOf(await show(late)).map((number) => number.slice(0, 3))).toEqual(["ADV", "RCT", "RFV"]);

  await desk.onBill(absent, "discounts", { amountPaise: 100_00, reason: "Goodwill", requestKey: "one" });
  await wait();
  expect([(await kept())[4], razorpay.netPaise()]).toEqual([200_00, 500_00]);
});

test("a cancellation sent twice gives one mail and one refund, though Razorpay's answers are lost", async () => {
  const { asha, razorpay, bookAndPay, wait, mailTo, show } = await startPayingDesk();
  const id = await bookAndPay();
  expect((await Promise.all([asha.cancel(id), asha.cancel(id)])).map(({ status }) => status)).toEqual([200, 200]);

  for (const state of ["down", "mute", "mute"]) {
    razorpay.state = state;
    await wait(60);
    expect((await show(id)).bill).toMatchObject({ paidPaise: 900_00, refundingPaise: 900_00 });
  }
  razorpay.state = "up";
  await Promise.all([wait(60), wait()]);

  expect([razorpay.refunds.size, razorpay.netPaise()]).toEqual([1, 0]);
  expect((await show(id)).bill).toMatchObject({ paidPaise: 0, refundingPaise: 0 });
  expect(subjectsOf(await mailTo("asha@example.com")).slice(2)).toEqual(["Booking cancelled", "Refund Voucher"]);
});

test("a refund that Razorpay refuses waits for staff", async () => {
  const { asha, desk, razorpay, bookAndPay, wait } = await startPayingDesk();
  const id = await bookAndPay();
  razorpay.refundOutcome = "refused";
  await asha.cancel(id);
  await wait();
  expect((await desk.get("admin/finance/dues")).body.items).toMatchObject([
    { id, standing: "owed", balancePaise: -900_00, refundProblem: expect.stringContaining("balance") },
  ]);

  razorpay.refundOutcome = "processed";
  await desk.onBill(id, "retry-refund");
  await wait();
  expect([(await desk.get("admin/finance/dues")).body.total, razorpay.netPaise()]).toEqual([0, 0]);
});

test("a paid booking moves with no second charge, and a shorter one gets the difference back", async () => {
  const { asha, register, razorpay, bookAndPay, wait, show } = await startPayingDesk(PREPAID);
  const id = await bookAndPay();

  await asha.move(id, "2030-03-05", "11:00");
  expect((await (await register("bala")).book({ duration: 1 })).status).toBe(201);
  expect(await show(id)).toMatchObject({ status: "confirmed", bill: { duePaise: 0, payableOnline: false } });

  await asha.move(id, "2030-03-05", "11:00", { duration: 2 });
  await wait();
  expect([razorpay.payments.size, razorpay.netPaise()]).toEqual([1, 600_00]);
});
