import { expect, test } from "vitest";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";

async function closedBill(options) {
  const service = await startMoneyDesk(options);
  const id = await service.book({ duration: 4 });
  service.at("03-05T14:00");
  await ok(service.trip(id, "03-05T10:00", "03-05T14:00"));
  await ok(service.desk.onBill(id, "close-bill"));
  return { ...service, id };
}

test("a discount of 1000 typed for 100 is undone with a debit note", async () => {
  const { id, discount, undo, bill, register, statement } = await closedBill();
  const { sharePaise } = await statement(1);
  await ok(discount(id, 1000_00));
  const [slip] = (await bill(id)).discounts;

  for (const _ of [1, 2]) await ok(undo(slip));
  expect(await register()).toEqual(["INV 1 1200", "CRN 1 -1000 against INV 1", "DBN 1 1000 against INV 1"]);
  expect(await bill(id)).toMatchObject({
    totalPaise: 1200_00,
    discounts: [{ reversible: false }, { reversible: false }],
  });
  expect((await statement(1)).sharePaise).toBe(sharePaise);
});

test("a no-show is undone with a credit note, and the trip then gets an invoice of its own", async () => {
  const { bookAndPay, at, desk, trip, show, register } = await startMoneyDesk();
  const id = await bookAndPay();
  at("03-05T10:10");
  await ok(desk.onBill(id, "close", { outcome: "no_show" }));

  for (const _ of [1, 2]) await ok(desk.onBill(id, "reopen"));
  expect(await show(id)).toMatchObject({ status: "confirmed", bill: { final: false, paidPaise: 900_00, duePaise: 0 } });
  expect((await desk.bookForCaller({ startTime: "11:00" })).body.code).toBe("driver_busy");

  at("03-05T13:00");
  await ok(trip(id, "03-05T10:00", "03-05T13:00", { tollsPaise: 50_00 }));
  await ok(desk.onBill(id, "close-bill"));
  expect(await register()).toEqual(["ADV 1 900", "INV 1 900", "CRN 1 -900 against INV 1", "INV 2 950"]);
});

test("only staff can undo a cancellation, and only while the driver is free", async () => {
  const { book, asha, desk, show, mailTo } = await startMoneyDesk();
  const id = await book();
  await ok(desk.onBill(id, "cancel", { reason: "The wrong booking" }));
  const other = await ok(desk.bookForCaller());

  expect((await asha.onBill(id, "reopen")).status).toBe(403);
  expect((await desk.onBill(id, "reopen")).body.code).toBe("driver_busy");
  await ok(desk.onBill(other.id, "cancel", { reason: "Not needed" }));
  await ok(desk.onBill(id, "reopen"));
  expect(await show(id)).toMatchObject({ status: "confirmed", cancelReason: null, jobNews: "new" });
  expect((await mailTo("asha@example.com")).at(-1).subject).toContain("Booking confirmed again");
});

test("a bill made out to the wrong party is reopened, and invoiced again", async () => {
  const { id, desk, csv, register, statement } = await closedBill();
  expect((await desk.onBill(id, "reopen")).body.detail).toBe("Its bill is closed. Reopen that first.");

  for (const _ of [1, 2]) await ok(desk.onBill(id, "reopen-bill"));
  expect(await statement(1)).toMatchObject({ sharePaise: 0, openBills: 1 });
  await ok(desk.put(`admin/bookings/${id}/billing`, { billingName: "Sample Traders" }));
  await ok(desk.onBill(id, "close-bill"));

  expect(await register()).toEqual(["INV 1 1200", "CRN 1 -1200 against INV 1", "INV 2 1200"]);
  expect((await csv("register")).map(({ customer }) => customer)).toEqual(["asha", "asha", "Sample Traders"]);
});

test("undoing a payment that never came takes its late charge and its voucher with it", async () => {
  const { book, byHand, at, asha, desk, undo, bill, register } = await startMoneyDesk();
  const id = await book({ duration: 2 });
  await ok(byHand(id, "payment", 600_00));
  at("03-05T08:00");
  await ok(asha.cancel(id));

  await ok(undo((await bill(id)).payments[0]));
  expect(await bill(id)).toMatchObject({ totalPaise: 0, paidPaise: 0, duePaise: 0 });
  expect(await register()).toEqual(["ADV 1 600", "INV 1 300", "RFV 1 -600 against ADV 1", "CRN 1 -300 against INV 1"]);
  expect((await ok(desk.get("admin/finance/dues"))).items).toEqual([]);
});

test("of two payments, only the mistaken one leaves the late charge", async () => {
  const { book, byHand, at, asha, undo, bill } = await startMoneyDesk();
  const id = await book();
  for (const amountPaise of [500_00, 400_00]) await ok(byHand(id, "payment", amountPaise));
  at("03-05T08:00");
  await ok(asha.cancel(id));

  await ok(undo((await bill(id)).payments[1]));
  expect(await bill(id)).toMatchObject({ totalPaise: 250_00, duePaise: -250_00 });
});

test("undoing a refund that never went puts the advance back", async () => {
  const { book, byHand, asha, undo, bill, register } = await startMoneyDesk();
  const id = await book();
  await ok(byHand(id, "payment", 900_00));
  await ok(asha.cancel(id));
  await ok(byHand(id, "refund", 900_00));

  await ok(undo((await bill(id)).payments[1]));
  expect((await bill(id)).duePaise).toBe(-900_00);
  await ok(byHand(id, "refund", 900_00));
  expect(await register()).toEqual([
    "ADV 1 900",
    "RFV 1 -900 against ADV 1",
    "ADV 2 900 against RFV 1",
    "RFV 2 -900 against ADV 2",
  ]);
});

test("the last settlement can be undone, and an earlier one cannot", async () => {
  const { desk, undo, statement } = await closedBill({ rules: { gstin: null } });
  const settle = async (balancePaise) => {
    await ok(desk.post("admin/drivers/1/settlements", { balancePaise }));
    return (await statement(1)).entries.items[0];
  };
  const first = await settle(960_00);
  await ok(desk.post("admin/drivers/1/advances", { amountPaise: 100_00, method: "cash", requestKey: "one" }));
  const second = await settle(-100_00);

  expect((await undo(first)).status).toBe(409);
  await ok(undo(second));
  expect(await statement(1)).toMatchObject({ balancePaise: -100_00, advancesPaise: 100_00 });
  await ok(undo(first));
  expect(await statement(1)).toMatchObject({ balancePaise: 860_00, sharePaise: 960_00 });
});
