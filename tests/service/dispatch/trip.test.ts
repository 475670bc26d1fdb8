import { expect, test } from "vitest";
import { startPayingDesk } from "../../support/paying-desk.ts";
import { startDesk } from "../../support/service.ts";

const pathOf = (url) => new URL(url).pathname.replace(/^\/(job|trip)/, "$1s");

test("a job needs attention until its driver has seen each change, and its link ends with the driver", async () => {
  const { asha, desk, visitor, show, setClock } = await startDesk();
  const { id } = (await asha.book()).body;
  const job = pathOf((await show(id)).jobUrl);
  const unseen = async () =>
    (await desk.get("admin/dashboard")).body.attention.jobs.items.map(({ jobNews }) => jobNews);

  expect((await visitor.get(job)).body).toMatchObject({
    news: "new",
    customer: { name: "asha", pickup: "Gate 2, Saket" },
  });
  expect((await visitor.get(job.replace(/.$/, "x"))).status).toBe(404);
  expect((await visitor.get(job.replace("jobs", "trips"))).status).toBe(404);
  expect(await unseen()).toEqual(["new"]);
  await visitor.post(`${job}/acknowledge`, { revision: 0 });
  expect(await unseen()).toEqual([]);

  await asha.move(id, "2030-03-05", "11:00");
  expect((await visitor.post(`${job}/acknowledge`, { revision: 0 })).status).toBe(409);
  expect(await unseen()).toEqual(["moved"]);

  await desk.replaceDriver(id, 2);
  const nextJob = pathOf((await show(id)).jobUrl);
  expect([(await visitor.get(job)).status, (await visitor.post(`${job}/acknowledge`)).status]).toEqual([404, 404]);

  await asha.cancel(id);
  expect((await visitor.get(nextJob)).body).toMatchObject({ stage: "cancelled", customer: null });
  expect(await unseen()).toEqual(["cancelled"]);
  await desk.onBill(id, "acknowledge");
  expect(await unseen()).toEqual([]);

  setClock("2030-03-06T14:00+05:30");
  expect((await visitor.get(nextJob)).status).toBe(404);
});

test("after five wrong codes only staff can start the trip", async () => {
  const { asha, desk, visitor, show, setClock } = await startDesk();
  const { id } = (await asha.book()).body;
  const { startCode } = (await asha.get(`bookings/${id}`)).body;
  const job = pathOf((await show(id)).jobUrl);
  const start = async (code) => (await visitor.post(`${job}/start`, { code })).body.code;

  expect(await start(startCode)).toBe("not_allowed_now");
  setClock("2030-03-05T10:00+05:30");
  const guesses = await Promise.all(Array.from({ length: 8 }, () => start("wrong")));
  expect(guesses.filter((code) => code === "wrong_code")).toHaveLength(5);
  expect(await start(startCode)).toBe("too_many_attempts");

  await desk.onBill(id, "trip", { started: "2030-03-05T10:00" });
  expect((await visitor.get(job)).body.stage).toBe("driving");
});

test("a caller's trip runs from the code to the driver's settlement, and a correction follows it through", async () => {
  const { desk, visitor, show, setClock, setRules } = await startDesk();
  await setRules({ gstin: "29AAAAA0000A1ZY", nightChargePaise: 130_00 });
  const { id } = (await desk.bookForCaller({ startTime: "19:00" })).body;
  await setRules({ nightChargePaise: 999_00, gstPercent: 5 });
  const [job, trip] = [pathOf((await show(id)).jobUrl), pathOf((await show(id)).guestUrl)];
  const statement = async () => (await desk.get("admin/drivers/1/statement")).body;

  setClock("2030-03-05T19:00+05:30");
  await visitor.post(`${job}/start`, { code: (await visitor.get(trip)).body.startCode });
  setClock("2030-03-05T22:20+05:30");
  await visitor.post(`${job}/end`);
  expect((await visitor.post(`${job}/costs`, { cashPaise: 9999_00 })).body.fieldErrors).toHaveProperty("cashPaise");
  for (const _ of [1, 2])
    await visitor.post(`${job}/costs`, { tollsPaise: 85_00, parkingPaise: 40_00, cashPaise: 1000_00 });
  expect((await visitor.get(trip)).body.bill.lines.map(({ paise }) => paise)).toEqual([
    900_00, 150_00, 130_00, 85_00, 40_00,
  ]);

  expect((await desk.onBill(id, "close-bill", { totalPaise: 900_00 })).body.code).toBe("amount_changed");
  await desk.onBill(id, "close-bill", { totalPaise: 1305_00 });
  expect((await visitor.post(`${job}/costs`, {})).status).toBe(409);
  for (const _ of [1, 2]) {
    await desk.onBill(id, "payments", { amountPaise: 305_00, method: "upi", requestKey: "one" });
    await desk.post("admin/drivers/1/advances", { amountPaise: 200_00, method: "cash", requestKey: "one" });
  }
  expect((await show(id)).bill.duePaise).toBe(0);

  // The fare of ₹1,180 is ₹1,000 before tax, and the driver's share is 80%.
  expect(await statement()).toMatchObject({
    sharePaise: 800_00,
    passThroughPaise: 125_00,
    cashHeldPaise: 1000_00,
    advancesPaise: 200_00,
    balancePaise: -275_00,
  });
  expect((await desk.post("admin/drivers/1/settlements", { balancePaise: 1 })).body.code).toBe("amount_changed");
  await desk.post("admin/drivers/1/settlements", { balancePaise: -275_00 });
  expect((await statement()).balancePaise).toBe(0);

  await desk.onBill(id, "trip", {
    started: "2030-03-05T19:00",
    ended: "2030-03-05T22:20",
    tollsPaise: 85_00,
    cashPaise: 1000_00,
  });
  const corrected = await show(id);
  expect(corrected.bill).toMatchObject({
    duePaise: -40_00,
    documents: [{ title: "Tax Invoice" }, { title: "Credit Note" }],
  });
  expect(corrected.history.at(-1)).toMatchObject({
    note: "parking ₹0; late costs answered",
    actorName: "Administrator",
  });
  expect((await statement()).balancePaise).toBe(-40_00);
});

test("a payment entered by mistake is undone once, with an opposite entry", async () => {
  const { asha, desk, show } = await startDesk();
  const { id } = (await asha.book()).body;
  const record = (amountPaise) =>
    desk.onBill(id, "payments", { amountPaise, method: "bank", requestKey: `${amountPaise}` });

  expect((await record(900_01)).body.detail).toBe("Only ₹900 is due.");
  await record(500_00);
  const [entry] = (await show(id)).bill.payments;
  for (const _ of [1, 2]) await desk.post(`admin/entries/${entry.id}/reversal`);
  expect((await show(id)).bill).toMatchObject({
    duePaise: 900_00,
    payments: [{ amountPaise: 500_00 }, { amountPaise: -500_00 }],
  });
});

test("a driver's slips are refused, and staff can resume a trip that was ended by mistake", async () => {
  const { asha, desk, visitor, bookAndPay, show, setClock } = await startPayingDesk();
  const id = await bookAndPay({ bookingType: "daily", duration: 1 });
  const job = pathOf((await show(id)).jobUrl);
  const refusedIn = async (costs) => Object.keys((await visitor.post(`${job}/costs`, costs)).body.fieldErrors ?? {});
  setClock("2030-03-05T10:00+05:30");
  await visitor.post(`${job}/start`, { code: (await asha.get(`bookings/${id}`)).body.startCode });
  await visitor.post(`${job}/end`);

  await desk.onBill(id, "trip", { started: "2030-03-05T10:00" });
  expect((await visitor.get(job)).body.stage).toBe("driving");
  setClock("2030-03-05T20:00+05:30");
  await visitor.post(`${job}/end`);

  expect(await refusedIn({ tollsPaise: 50_00, cashPaise: 500_00 })).toEqual(["cashPaise"]);
  expect(await refusedIn({ dutyHours: 100 })).toEqual(["dutyHours"]);
  expect(await refusedIn({ tollsPaise: 99_999_00 })).toEqual(["tollsPaise"]);
  expect(await refusedIn({ tollsPaise: 50_00, cashPaise: 50_00, dutyHours: 10 })).toEqual([]);
});
