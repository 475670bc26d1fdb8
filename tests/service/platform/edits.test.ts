import { expect, test } from "vitest";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";
import { linkIn } from "../../support/smtp-server.ts";

const STALE = { status: 409, body: { code: "changed_meanwhile" } };

test("staff and the driver cannot overwrite each other's entries on a trip", async () => {
  const { book, at, trip, show, driverOf } = await startMoneyDesk();
  const id = await book({ duration: 6 });
  at("03-05T16:00");
  await ok(trip(id, "03-05T10:00", "03-05T16:00"));
  const driver = await driverOf(id);
  const [opened, driversOpened] = [(await show(id)).tripVersion, (await ok(driver.see())).version];

  for (const _ of [1, 2])
    await ok(driver.send("costs", { tollsPaise: 200_00, cashPaise: 1800_00, openedVersion: driversOpened }));
  expect(await trip(id, "03-05T10:05", "03-05T16:00", { openedVersion: opened })).toMatchObject(STALE);
  expect(await show(id)).toMatchObject({ tollsPaise: 200_00, cashPaise: 1800_00 });

  const { version } = await ok(driver.see());
  await ok(trip(id, "03-05T10:05", "03-05T16:00", { tollsPaise: 250_00, cashPaise: 1800_00 }));
  expect(await driver.send("costs", { tollsPaise: 200_00, parkingPaise: 40_00, openedVersion: version })).toMatchObject(
    STALE,
  );
});

test.each([
  ["admin/drivers/1", "admin/drivers/1", { hourlyRatePaise: 350_00 }, { age: 39 }],
  ["firm", "admin/firm", { nightChargePaise: 100_00 }, { brand: "Sample Drivers" }],
])("of two edits of %s sent together one wins, and one with no version always does", async (from, to, ...edits) => {
  const { desk } = await startMoneyDesk();
  const record = await ok(desk.get(from));
  const send = (edit) => desk.put(to, { ...record, ...edit, openedVersion: record.version });

  const replies = await Promise.all(edits.map(send));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  const winner = edits[replies.findIndex(({ status }) => status === 200)];
  expect(await ok(desk.get(from))).toEqual({ ...record, ...winner, version: expect.any(String) });
  await ok(send(winner));

  const { homeUrl, consent, ...saved } = record;
  expect(await ok(desk.put(to, record))).toMatchObject(saved);
});

test.each([
  ["move", { date: "2030-03-05", startTime: "10:00", pickupLocation: "Gate 3" }],
  ["cancel", { reason: "Not needed" }],
  ["replace-driver", { driverId: 2 }],
])("a stale page cannot %s a booking that has been moved since", async (step, body) => {
  const { asha, desk, show } = await startMoneyDesk();
  const { id, version } = await ok(asha.book());
  const moved = await ok(asha.move(id, "2030-03-07", "10:00", { openedVersion: version }));

  expect(await desk.onBill(id, step, { ...body, openedVersion: version })).toMatchObject(STALE);
  expect(await show(id)).toMatchObject({ status: "confirmed", version: moved.version });
  await ok(desk.onBill(id, step, { ...body, openedVersion: moved.version }));
});

test("costs that come after the bill is closed are refused, and shown to staff until they answer", async () => {
  const { book, at, trip, desk, show, driverOf } = await startMoneyDesk();
  const id = await book();
  at("03-05T13:00");
  await ok(trip(id, "03-05T10:00", "03-05T13:00"));
  await ok(desk.onBill(id, "close-bill"));
  const driver = await driverOf(id);
  const { tripVersion } = await show(id);

  for (const _ of [1, 2])
    expect((await driver.send("costs", { tollsPaise: 85_00, cashPaise: 985_00 })).status).toBe(409);
  const { attention, history, bill } = await show(id);
  expect(attention).toBe("late_costs");
  expect(history.filter(({ kind }) => kind === "late_costs")).toMatchObject([
    { note: "Rajesh Kumar: tolls ₹85; cash ₹985" },
  ]);
  expect(bill.totalPaise).toBe(900_00);

  expect(await trip(id, "03-05T10:05", "03-05T13:00", { openedVersion: tripVersion })).toMatchObject(STALE);
  for (const step of ["reopen-bill", "close-bill"]) await ok(desk.onBill(id, step));
  expect(await show(id)).toMatchObject({ attention: "late_costs", lateCosts: "tolls ₹85; cash ₹985" });

  await ok(trip(id, "03-05T10:00", "03-05T13:00"));
  expect(await show(id)).toMatchObject({ attention: null, lateCosts: null });
});

test("a stale page does not reopen a booking that has since been closed another way", async () => {
  const { book, at, desk } = await startMoneyDesk();
  const id = await book();
  at("03-05T10:30");
  const { version } = await ok(desk.onBill(id, "close", { outcome: "no_show" }));
  await ok(desk.onBill(id, "reopen", { openedVersion: version }));
  await ok(desk.onBill(id, "cancel", { reason: "Our driver never came" }));

  expect(await desk.onBill(id, "reopen", { openedVersion: version })).toMatchObject(STALE);
});

test("of two people who give the same discount, the second is told that the bill has changed", async () => {
  const { book, at, trip, discount } = await startMoneyDesk();
  const id = await book();
  at("03-05T13:00");
  await ok(trip(id, "03-05T10:00", "03-05T13:00"));

  await ok(discount(id, 100_00, { totalPaise: 900_00 }));
  expect((await discount(id, 100_00, { totalPaise: 900_00 })).body.detail).toContain("The bill has changed to ₹800");
});

test("a second, stale settlement is told of the first", async () => {
  const { desk, statement } = await startMoneyDesk();
  await ok(desk.post("admin/drivers/1/advances", { amountPaise: 200_00, method: "cash", requestKey: "one" }));
  const { version, balancePaise } = await statement(1);
  const settle = () => desk.post("admin/drivers/1/settlements", { balancePaise, openedVersion: version });

  await ok(settle());
  expect((await settle()).body.detail).toBe("₹200 was already marked as settled on Mar 01, 2030 09:00.");
});

test("a booking or a move is refused at any total but the one that was shown", async () => {
  const { asha } = await startMoneyDesk({ rules: { nightChargePaise: 150_00 } });
  expect((await asha.book({ bookingType: "daily", duration: 5, quotedTotalPaise: 300_00 })).body).toMatchObject({
    code: "price_changed",
    toAccept: { quotedTotalPaise: 10_000_00 },
  });

  const { id } = await ok(asha.book({ quotedTotalPaise: 900_00 }));
  const { toAccept } = (await asha.move(id, "2030-03-05", "21:00", { quotedTotalPaise: 900_00 })).body;
  expect(toAccept).toEqual({ quotedTotalPaise: 1050_00 });
  expect((await ok(asha.move(id, "2030-03-05", "21:00", toAccept))).totalPaise).toBe(1050_00);
});

test("staff are asked again when a cancellation's refund is not the one that they saw", async () => {
  const { bookAndPay, at, desk, show } = await startMoneyDesk();
  const id = await bookAndPay({ duration: 4 });
  at("03-04T10:01");
  const cancel = (refundPaise) => desk.onBill(id, "cancel", { reason: "Asked", atCustomersRequest: true, refundPaise });

  expect((await cancel(1200_00)).body).toMatchObject({ code: "amount_changed", toAccept: { refundPaise: 600_00 } });
  expect((await show(id)).status).toBe("confirmed");
  await ok(cancel(600_00));
});

test("an edit that would send money back states the amount, and changes nothing until that is agreed", async () => {
  const { bookAndPay, at, trip, desk, asha, bill, discount } = await startMoneyDesk();
  const id = await bookAndPay({ duration: 4 });
  const asksFor = async (sending) => (await sending).body.toAccept?.refundPaise;
  expect(await asksFor(asha.move(id, "2030-03-05", "10:00", { duration: 3, refundPaise: 0 }))).toBe(300_00);

  at("03-05T14:00");
  const enterCash = (cashPaise, refundPaise) =>
    trip(id, "03-05T10:00", "03-05T14:00", { tollsPaise: 90_00, cashPaise, refundPaise });
  await ok(enterCash(0, 0));
  await ok(desk.onBill(id, "close-bill", { refundPaise: 0 }));
  expect(await asksFor(enterCash(900_00, 0))).toBe(810_00);
  expect(await asksFor(discount(id, 100_00, { refundPaise: 0 }))).toBe(10_00);
  expect(await bill(id)).toMatchObject({ duePaise: 90_00, refundingPaise: 0 });

  await ok(enterCash(900_00, 810_00));
  expect((await bill(id)).refundingPaise).toBe(810_00);
});

test("a booking's contact details can be corrected, and search and the driver follow", async () => {
  const { asha, desk, book, show, driverOf, mailTo } = await startMoneyDesk();
  const id = await book({ phone: "6000000003" });
  await ok(desk.onBill(id, "acknowledge"));
  const { contactVersion } = await show(id);
  const found = async (search) => (await ok(desk.get("admin/bookings", { search }))).total;
  const details = { contactName: "Sample Rider", phone: "6000000004", specialRequests: "Two bags" };

  await ok(asha.put(`bookings/${id}/contact`, { ...details, contactEmail: "someone@example.com" }));
  expect(await ok((await driverOf(id)).see())).toMatchObject({
    news: "moved",
    customer: { name: "Sample Rider", requests: "Two bags" },
  });
  expect(await found("6000000003")).toBe(0);
  expect(await found("6000000004")).toBe(1);
  expect(await mailTo("someone@example.com")).toEqual([]);
  expect((await show(id)).history.at(-1)).toMatchObject({ kind: "contact_changed", note: "name, phone, requests" });
  expect(
    await desk.put(`admin/bookings/${id}/contact`, { contactName: "asha", openedVersion: contactVersion }),
  ).toMatchObject(STALE);
});

test("a caller's booking with a mistyped email leaves that account, and is confirmed to the right address", async () => {
  const { asha, desk, mailTo } = await startMoneyDesk();
  await ok(
    asha.post("me/verify-email", { token: linkIn((await mailTo("asha@example.com"))[0]).searchParams.get("token") }),
  );
  const { id } = await ok(desk.bookForCaller({ contactEmail: "asha@example.com" }));
  await ok(asha.get(`bookings/${id}`));

  await ok(
    desk.put(`admin/bookings/${id}/contact`, {
      contactName: "Sample Caller",
      phone: "6000000002",
      contactEmail: "usha@example.com",
    }),
  );
  expect((await asha.get(`bookings/${id}`)).status).toBe(404);
  expect((await mailTo("usha@example.com"))[0].subject).toContain("Booking confirmed");
});

test("a phone that is replaced on an unpaid booking leaves the search", async () => {
  const { book, desk } = await startMoneyDesk({ rules: { prepaymentRequired: true } });
  expect(await book({ phone: "6000000003" })).toBe(await book({ phone: "6000000004" }));

  expect((await ok(desk.get("admin/bookings", { search: "6000000003" }))).total).toBe(0);
  expect((await ok(desk.get("admin/bookings", { search: "6000000004" }))).total).toBe(1);
});

test("one customer's bookings are theirs alone", async () => {
  const { visitor, desk, book } = await startMoneyDesk();
  const [ram, sriram] = [await visitor.register("ram"), await visitor.register("sriram")];
  const own = await book({}, ram);
  await book({ driverId: 2 }, sriram);
  const byPhone = await ok(desk.bookForCaller({ driverId: 3, contactEmail: "ram@example.com" }));

  const { items } = await ok(desk.get("admin/bookings", { customerId: ram.account.id }));
  expect(items.map(({ id }) => id)).toEqual([byPhone.id, own]);
});

test("a refused time says whether the driver is booked, away or travelling, and only staff hear of leave", async () => {
  const { asha, desk, book } = await startMoneyDesk({ rules: { travelGapMinutes: 60 } });
  await book();
  await ok(desk.giveLeave(1, "2030-03-07"));
  const reason = async (trip) => (await asha.book(trip)).body.detail;

  expect(await reason({ startTime: "12:00" })).toContain("already booked");
  expect(await reason({ startTime: "13:30" })).toContain("time to travel");
  expect(await reason({ startTime: "06:30" })).toContain("time to travel");
  expect(await reason({ date: "2030-03-07" })).toBe("Rajesh Kumar is not working for part of that time.");
  expect((await desk.bookForCaller({ date: "2030-03-07" })).body.detail).toContain("on leave");
});

test("neither the reminder nor the booking's page promises a driver who is on leave", async () => {
  const { asha, desk, book, at, mailTo } = await startMoneyDesk();
  const id = await book();
  await ok(desk.giveLeave(1, "2030-03-05"));
  at("03-04T10:00");

  const { subject, text } = (await mailTo("asha@example.com")).at(-1);
  expect(subject).toContain("Trip reminder");
  expect(text).not.toContain("Rajesh Kumar");
  expect((await ok(asha.get(`bookings/${id}`))).driverInDoubt).toBe(true);
});
