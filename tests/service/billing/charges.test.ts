import { expect, test } from "vitest";
import { PASSWORD } from "../../support/api-client.ts";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";
import { pdfText } from "../../support/pdf-text.ts";
import { DRIVER } from "../../support/sample-driver.ts";

const MAHARASHTRA_GSTIN = "27PNEA00000B1D9";

test("time before the booked start is free, unless staff record that the customer asked for it", async () => {
  const { book, at, trip, bill } = await startMoneyDesk({ rules: { nightChargePaise: 250_00 } });
  const id = await book({ startTime: "06:00" });
  at("03-05T09:00");

  await ok(trip(id, "03-05T05:40", "03-05T09:00"));
  expect((await bill(id)).totalPaise).toBe(900_00);

  await ok(trip(id, "03-05T05:40", "03-05T09:00", { earlyStartCharged: true }));
  expect((await bill(id)).totalPaise).toBe(1300_00);
});

test("a day's hours on duty are asked for, and never taken from the clock", async () => {
  const { book, at, trip, show, driverOf } = await startMoneyDesk();
  const id = await book({ bookingType: "daily", duration: 1, startTime: "09:00" });
  const driver = await driverOf(id);
  at("03-06T08:30");
  await ok(trip(id, "03-05T09:00"));
  await ok(driver.send("end"));

  expect(await ok(driver.see())).toMatchObject({ needsDutyHours: true, duePaise: 2000_00 });
  expect(await show(id)).toMatchObject({ needsDutyHours: true, bill: { totalPaise: 2000_00 } });

  await ok(driver.send("costs", { dutyHours: 13 }));
  expect(await show(id)).toMatchObject({ needsDutyHours: false, bill: { totalPaise: 2300_00 } });
});

test("completing a trip that is under way takes its end, and bills the overtime", async () => {
  const { book, at, trip, desk, bill } = await startMoneyDesk();
  const id = await book({ startTime: "18:00" });
  at("03-05T23:30");
  await ok(trip(id, "03-05T18:00"));
  const complete = (ended) => desk.onBill(id, "close", { outcome: "completed", ended });

  expect((await complete()).body.fieldErrors).toEqual({ ended: expect.stringContaining("under way") });
  expect((await complete("2030-03-05T23:45")).body.fieldErrors).toEqual({ ended: "That time has not come yet." });
  expect(await ok(complete("2030-03-05T23:00"))).toMatchObject({ status: "completed", totalPaise: 1500_00 });
  expect((await bill(id)).duePaise).toBe(1500_00);
});

test.each([
  ["two weeks on", { date: "2030-03-19" }, 900_00],
  ["two hours on", { startTime: "21:00" }, 900_00],
  ["because the customer asked", { date: "2030-03-19", atCustomersRequest: true }, 450_00],
  ["only in length", { duration: 4 }, 450_00],
])("the firm moves tonight's paid trip %s, and the customer cancels", async (_, move, refundPaise) => {
  const { bookAndPay, at, desk, asha, bill } = await startMoneyDesk();
  const id = await bookAndPay({ startTime: "19:00" });
  at("03-05T12:00");
  await ok(desk.onBill(id, "move", { date: "2030-03-05", startTime: "19:00", ...move }));

  await ok(asha.cancel(id));
  expect((await bill(id)).refundingPaise).toBe(refundPaise);
});

test("a cancelled booking says what it cost, and so does its mail", async () => {
  const { bookAndPay, at, asha, discount, mailTo } = await startMoneyDesk();
  const id = await bookAndPay();
  at("03-05T08:00");

  expect(await ok(asha.cancel(id))).toMatchObject({ totalPaise: 900_00, chargedPaise: 450_00 });
  const { text } = (await mailTo("asha@example.com")).find(({ subject }) => subject.startsWith("Booking cancelled"));
  expect(text).toContain("Cancellation charge: ₹450");
  expect(text).not.toContain("Total");

  await ok(discount(id, 50_00));
  expect((await ok(asha.get("bookings"))).items[0].chargedPaise).toBe(400_00);
});

test("with prepayment required, a dearer move is made only when the difference is paid", async () => {
  const { bookAndPay, asha, show, razorpay, linkFor, comeBack } = await startMoneyDesk({
    rules: { prepaymentRequired: true },
  });
  const id = await bookAndPay({ duration: 1 });

  expect((await asha.move(id, "2030-03-05", "10:00", { duration: 12 })).body).toMatchObject({
    code: "payment_required",
    detail: expect.stringContaining("₹3,300"),
  });
  expect(await show(id)).toMatchObject({ duration: 1, wantedMove: { payablePaise: 3300_00 }, bill: { duePaise: 0 } });

  await ok(comeBack(razorpay.pay(await linkFor(asha, id))));
  expect(await show(id)).toMatchObject({ duration: 12, wantedMove: null, bill: { paidPaise: 3600_00, duePaise: 0 } });
});

test.each(["its time has gone", "the customer has given it up"])(
  "the payment for a move goes back if %s",
  async (why) => {
    const { bookAndPay, asha, desk, show, razorpay, linkFor, comeBack, at } = await startMoneyDesk({
      rules: { prepaymentRequired: true },
    });
    const id = await bookAndPay({ duration: 1 });
    at("03-05T07:00");
    await ok(asha.move(id, "2030-03-05", "09:00"));
    await asha.move(id, "2030-03-05", "09:00", { duration: 12 });
    const link = await linkFor(asha, id);
    await ok(
      why === "its time has gone"
        ? desk.bookForCaller({ startTime: "15:00" })
        : asha.send("DELETE", `bookings/${id}/wanted-move`),
    );

    await ok(comeBack(razorpay.pay(link, { late: true })));
    expect(await show(id)).toMatchObject({
      duration: 1,
      wantedMove: null,
      bill: { refundingPaise: 3300_00, duePaise: 0 },
    });
    expect((await desk.bookForCaller({ startTime: "09:00", duration: 1 })).body.code).toBe("driver_busy");
  },
);

test("a refund made in Razorpay's dashboard is for staff to credit, and is not asked of the customer", async () => {
  const { bookAndPay, at, trip, desk, asha, razorpay, deliver, bill, discount, register } = await startMoneyDesk();
  const id = await bookAndPay();
  at("03-05T13:00");
  await ok(trip(id, "03-05T10:00", "03-05T13:00"));
  await ok(desk.onBill(id, "close-bill"));
  razorpay.refundInDashboard([...razorpay.payments.keys()][0], 500_00);
  for (const event of razorpay.events) await ok(deliver(event));

  expect(await bill(id)).toMatchObject({ duePaise: 0, uncreditedPaise: 500_00, payableOnline: false });
  expect((await asha.post(`bookings/${id}/payment-link`)).status).toBe(409);
  expect((await ok(desk.get("admin/dashboard"))).attention.refundsToCredit).toBe(1);
  expect((await ok(desk.get("admin/finance/dues"))).items).toMatchObject([
    { standing: "to_credit", balancePaise: 500_00 },
  ]);
  expect((await ok(desk.get("admin/finance/summary", { month: "2030-03" }))).duePaise).toBe(0);

  await ok(discount(id, 400_00));
  expect(await bill(id)).toMatchObject({ duePaise: 0, uncreditedPaise: 100_00, refundingPaise: 0 });
  expect((await register()).at(-1)).toBe("CRN 1 -400 against INV 1");

  await ok(desk.onBill(id, "ask-again"));
  expect(await bill(id)).toMatchObject({ duePaise: 100_00, uncreditedPaise: 0, payableOnline: true });
});

test("a payment for a lapsed booking is refunded if the account has been closed since", async () => {
  const { book, asha, razorpay, linkFor, comeBack, wait, show } = await startMoneyDesk({
    rules: { prepaymentRequired: true },
  });
  const id = await book();
  const link = await linkFor(asha, id);
  await wait(21);
  await ok(asha.post("me/close", { currentPassword: PASSWORD }));

  await ok(comeBack(razorpay.pay(link, { late: true })));
  await wait();
  expect((await show(id)).status).toBe("cancelled");
  expect(razorpay.netPaise()).toBe(0);
});

test("drivers who share a trip split it by time, report their own cash, and staff can adjust it", async () => {
  const { book, at, trip, desk, driverOf, show, statement } = await startMoneyDesk({
    rules: { gstin: null, dailyAllowancePaise: 300_00 },
  });
  const id = await book({ bookingType: "daily", duration: 3 });
  await ok(desk.bookForCaller({ driverId: 2, date: "2030-03-06" }));
  const first = await driverOf(id);
  at("03-07T16:00");
  await ok(trip(id, "03-05T10:00"));

  // The second driver's trip of yesterday is no obstacle.
  await ok(desk.replaceDriver(id, 2));
  const second = await driverOf(id);
  await ok(desk.put("admin/drivers/2", { ...(await ok(desk.get("admin/drivers/2"))), weeklyDayOff: 2 }));
  expect((await show(id)).attention).toBeNull();
  expect(await ok(first.see())).toMatchObject({ handedOver: true, stage: "ended", customer: null });
  await ok(first.send("end"));
  expect((await show(id)).status).toBe("confirmed");
  await ok(first.send("costs", { tollsPaise: 200_00, cashPaise: 5000_00 }));
  at("03-08T10:00");
  await ok(second.send("end"));
  expect((await second.send("costs", { cashPaise: 2101_00 })).body.fieldErrors).toHaveProperty("cashPaise");
  await ok(second.send("costs", { parkingPaise: 50_00, cashPaise: 2150_00, dutyHours: 30 }));
  await ok(desk.onBill(id, "close-bill", { totalPaise: 7150_00 }));

  // Of 72 hours they drove 54 and 18. The fare is ₹6,000, each has 80%, and the allowance is ₹900.
  expect(await statement(1)).toMatchObject({ sharePaise: 3600_00, passThroughPaise: 875_00, cashHeldPaise: 5000_00 });
  expect(await statement(2)).toMatchObject({ sharePaise: 1200_00, passThroughPaise: 275_00, cashHeldPaise: 2150_00 });

  await ok(
    desk.put(`admin/bookings/${id}/earlier-drivers/1`, { partPercent: 50, tollsPaise: 200_00, cashPaise: 5000_00 }),
  );
  expect(await statement(1)).toMatchObject({ sharePaise: 2400_00, passThroughPaise: 650_00 });
  expect(await statement(2)).toMatchObject({ sharePaise: 2400_00, passThroughPaise: 500_00 });
});

test("a driver who was replaced without starting earns nothing, and one who comes back keeps their time", async () => {
  const { book, at, trip, desk, driverOf, statement } = await startMoneyDesk({ rules: { gstin: null } });
  const id = await book({ duration: 4 });
  const absent = await driverOf(id);
  at("03-05T10:20");
  await ok(desk.replaceDriver(id, 2));
  expect((await absent.see()).status).toBe(404);

  await ok(trip(id, "03-05T10:20"));
  at("03-05T11:20");
  await ok(desk.replaceDriver(id, 3));
  at("03-05T12:20");
  await ok(desk.replaceDriver(id, 2));
  at("03-05T14:20");
  await ok(trip(id, "03-05T10:20", "03-05T14:20"));
  await ok(desk.onBill(id, "close-bill"));

  expect((await statement(1)).sharePaise).toBe(0);
  expect((await statement(2)).sharePaise).toBe(720_00);
  expect((await statement(3)).sharePaise).toBe(240_00);
});

test.each([
  ["a GSTIN", { billingGstin: MAHARASHTRA_GSTIN }, 300_00],
  ["₹60,000", {}, 20_000_00],
])("an invoice with %s waits for the customer's address", async (_, billing, hourlyRatePaise) => {
  const { book, at, desk, asha, bill } = await startMoneyDesk();
  const driverId = (await ok(desk.post("admin/drivers", { ...DRIVER, hourlyRatePaise }))).id;
  const id = await book({ driverId, ...billing });
  at("03-05T13:00");
  await ok(desk.onBill(id, "close", { outcome: "completed" }));

  expect((await desk.onBill(id, "close-bill")).body.fieldErrors).toHaveProperty("billingAddress");
  expect(await bill(id)).toMatchObject({ needsAddress: true, documents: [] });

  await ok(asha.put(`bookings/${id}/billing`, { ...billing, billingAddress: "2 Sample Lane, Pune" }));
  await ok(desk.onBill(id, "close-bill"));
  expect(pdfText(await ok(asha.get(`bookings/${id}/documents/1`)))).toContain("2 Sample Lane, Pune");
});

test("so does the invoice for a cancellation charge, while its refund does not", async () => {
  const { bookAndPay, at, asha, wait, show, register } = await startMoneyDesk();
  const id = await bookAndPay({ billingGstin: MAHARASHTRA_GSTIN });
  at("03-05T08:00");
  await ok(asha.cancel(id));
  await wait();
  expect((await show(id)).attention).toBe("no_address");
  expect(await register()).toEqual(["ADV 1 900", "RFV 1 -450 against ADV 1"]);

  await ok(asha.put(`bookings/${id}/billing`, { billingGstin: MAHARASHTRA_GSTIN, billingAddress: "2 Sample Lane" }));
  expect((await show(id)).attention).toBeNull();
  expect((await register()).at(-1)).toBe("INV 1 450");
});

test("an advance is issued again when the invoice is for another state, and keeps the booking's tax rate", async () => {
  const { bookAndPay, at, asha, desk, setRules, csv } = await startMoneyDesk();
  const id = await bookAndPay();
  await ok(asha.put(`bookings/${id}/billing`, { billingGstin: MAHARASHTRA_GSTIN, billingAddress: "2 Sample Lane" }));
  await ok(setRules({ gstPercent: 5 }));
  at("03-05T13:00");
  await ok(desk.onBill(id, "close", { outcome: "completed" }));
  await ok(desk.onBill(id, "close-bill"));

  expect(await csv("register")).toMatchObject([
    { number: "ADV/29-30/000001", cgst: "68.64", igst: "0" },
    { number: "RFV/29-30/000001", cgst: "-68.64", igst: "0", against: "ADV/29-30/000001" },
    { number: "ADV/29-30/000002", cgst: "0", igst: "137.29", customer_gstin: MAHARASHTRA_GSTIN },
    { number: "INV/29-30/000001", cgst: "0", igst: "137.29", gst_percent: "18" },
  ]);
  expect(pdfText(await ok(asha.get(`bookings/${id}/documents/4`)))).toContain("ADV/29-30/000002");
});

test("each refund's voucher cites the advance that it gives back", async () => {
  const { bookAndPay, asha, byHand, wait, register } = await startMoneyDesk();
  const id = await bookAndPay();
  await ok(asha.move(id, "2030-03-05", "10:00", { duration: 4 }));
  await ok(byHand(id, "payment", 300_00));
  await ok(asha.cancel(id));
  await wait();
  await ok(byHand(id, "refund", 300_00));

  expect(await register()).toEqual(["ADV 1 900", "ADV 2 300", "RFV 1 -900 against ADV 1", "RFV 2 -300 against ADV 2"]);
});
