import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { startPayingDesk } from "../support/paying-desk";
import { seededRandom } from "../support/seeded-random";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const toPaise = (rupees) => Math.round(Number(rupees) * 100);

test.each([1, 2, 3])(
  "with webhooks repeated, reordered and lost, the books match Razorpay's (seed %i)",
  async (seed) => {
    const { asha, desk, razorpay, linkFor, comeBack, deliver, wait, show } = await startPayingDesk({
      now: "2030-03-04T06:00+05:30",
      env: { MAX_UPCOMING_BOOKINGS_NEW: "1000" },
      rules: { prepaymentRequired: true, lateRefundPercent: 33, gstin: "29AAAAA0000A1ZY" },
    });
    const { int, pick, chance } = seededRandom(seed);
    const [ids, links] = [new Set(), []];
    const anyBooking = () => pick([...ids]);
    const anyTime = () => [pick(["2030-03-05", "2030-03-06"]), `${int(10, 20)}:00`];

    async function openLink(id) {
      const link = await linkFor(asha, id);
      if (link && !links.includes(link)) links.push(link);
    }
    async function book() {
      const [date, startTime] = anyTime();
      const { id } = (await asha.book({ driverId: int(1, 5), date, startTime, duration: int(1, 3) })).body;
      if (id) await openLink([...ids.add(id)].at(-1));
    }
    async function pay() {
      const [link] = links.splice(int(0, Math.max(0, links.length - 1)), 1);
      if (!link || razorpay.links.get(link.split("/").at(-1)).status === "paid") return;
      const query = razorpay.pay(link, { late: true });
      if (chance(40)) await comeBack(query);
    }
    async function deliverSome() {
      if (razorpay.events.length === 0) return;
      const recent = razorpay.events.slice(-12);
      const replies = await Promise.all([1, 2, 3].map(() => deliver(pick(chance(80) ? recent : razorpay.events))));
      expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
    }
    function finishRefunds(outcomes) {
      for (const refund of razorpay.refunds.values())
        if (refund.status === "pending") razorpay.finishRefund(refund, pick(outcomes));
    }
    const steps = [
      ...[book, book, pay, pay, deliverSome, deliverSome],
      () => wait(int(1, 12)),
      () => asha.cancel(anyBooking()),
      () => asha.move(anyBooking(), ...anyTime(), { duration: int(1, 4) }),
      () => openLink(anyBooking()),
      () =>
        desk.onBill(anyBooking(), "discounts", {
          amountPaise: int(1, 99_99),
          reason: "Goodwill",
          requestKey: `${int(1, 3)}`,
        }),
      () => finishRefunds(["processed", "processed", "failed"]),
      () =>
        Object.assign(razorpay, {
          state: pick(["up", "up", "up", "down", "mute"]),
          refundOutcome: pick(["processed", "pending"]),
        }),
    ];
    await book();
    for (let turn = 0; turn < 300; turn++) await pick(steps)();

    Object.assign(razorpay, { state: "up", refundOutcome: "processed" });
    finishRefunds(["processed"]);
    for (let hour = 0; hour < 3; hour++) {
      await wait(61);
      for (const id of ids) await desk.onBill(id, "retry-refund");
    }

    const csv = async (name) =>
      parse((await desk.get(`admin/finance/${name}.csv`, { month: "2030-03" })).body, { columns: true, bom: true });
    const ours = (await csv("entries"))
      .filter(({ method }) => method === "online")
      .map(({ reference, amount }) => [reference, toPaise(amount)]);
    const made = [...razorpay.refunds.values()].filter(({ status }) => status === "processed");
    const theirs = [...razorpay.payments.values(), ...made].map(({ id, amount }) => [id, amount]);
    expect([razorpay.payments.size > 15, made.length > 5]).toEqual([true, true]);
    expect(ours.sort()).toEqual(theirs.sort());

    const bills = await Promise.all([...ids].map(async (id) => (await show(id)).bill));
    expect(sum(bills.map(({ paidPaise }) => paidPaise))).toBe(razorpay.netPaise());
    // Razorpay cannot send back less than a rupee.
    expect(
      bills.filter(({ final, duePaise, refundingPaise }) => refundingPaise > 0 || (final && duePaise <= -100)),
    ).toEqual([]);
  },
);
