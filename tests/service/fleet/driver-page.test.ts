import { expect, test } from "vitest";
import { joinDesk } from "../../support/colleagues.ts";
import { ok } from "../../support/money-desk.ts";
import { LOCAL_TARIFF } from "../../support/sample-driver.ts";
import { outcome, startTextingDesk } from "../../support/texting-desk.ts";

const start = () => startTextingDesk({ channels: [] });

test("a driver's page has their week and their statement's figures, until its link is replaced", async () => {
  const { desk, visitor, take, jobOf, pageOf, at } = await start();
  const [done, soon, distant, unanswered, belas] = [
    await take({ date: "2030-03-02" }),
    await take({ date: "2030-03-08" }),
    await take({ date: "2030-03-09" }),
    await take({ date: "2030-04-01" }),
    await take({ date: "2030-03-03", driverId: 2, pickupLocation: "Bela's pickup" }),
  ];
  for (const id of [done, soon, distant]) await ok(desk.onBill(id, "acknowledge"));
  await at("03-02T14:00");
  const trip = { started: "2030-03-02T10:00", ended: "2030-03-02T13:00", tollsPaise: 50_00, cashPaise: 1000_00 };
  await ok(desk.onBill(done, "trip", trip));
  await ok(desk.onBill(done, "close-bill", {}));
  await ok(desk.giveLeave(1, "2030-03-20", "2030-03-20", { reason: "Staff's own note" }));

  const [page, belasPage, job] = [await pageOf(1), await pageOf(2), await jobOf(soon)];
  const [home, belasHome] = [await ok(visitor.get(page)), await ok(visitor.get(belasPage))];
  const references = ({ jobs }) => jobs.map(({ reference }) => reference);
  expect(references(home)).toEqual([done, soon, unanswered].map((id) => id.slice(0, 8)));
  expect(`jobs/${home.jobs[1].token}`).toBe(job);
  expect(home).toMatchObject({ money: { cashHeldPaise: 1000_00, passThroughPaise: 50_00 }, consent: null });
  expect(await ok(desk.get("admin/drivers/1/statement"))).toMatchObject(home.money);
  expect(JSON.stringify(home)).not.toMatch(/Bela|own note/);
  expect(references(belasHome)).toEqual([belas.slice(0, 8)]);
  expect(new Set(Object.values(belasHome.money))).toEqual(new Set([0]));

  const statusesOf = (...paths) => Promise.all(paths.map(async (path) => (await visitor.get(path)).status));
  await ok(desk.post("admin/drivers/1/new-link", { linkVersion: 0 }));
  const [newPage, newJob] = [await pageOf(1), await jobOf(soon)];
  await ok(desk.post("admin/drivers/1/new-link", { linkVersion: 0 }));
  expect(await statusesOf(page, job, newPage, newJob, belasPage)).toEqual([404, 404, 200, 200, 200]);
  await ok(desk.put("admin/drivers/2/retired", { retired: true }));
  expect(await statusesOf(belasPage)).toEqual([404]);
});

test("leave is asked for once, is its driver's alone, and hands their jobs on when it is approved", async () => {
  const service = await start();
  const { desk, visitor, takeForAny, pageOf, attention, show } = service;
  await ok(desk.post("admin/tariffs", { ...LOCAL_TARIFF, city: "Thane" }));
  const elsewhere = await joinDesk(service, "dispatcher", { cities: ["Thane"] });
  const [id, page, belasPage] = [await takeForAny(), await pageOf(1), await pageOf(2)];
  const ask = (fromDate, toDate) => outcome(visitor.post(`${page}/leave`, { fromDate, toDate, reason: "Wedding" }));
  const listed = async (who = desk) => (await ok(who.get("admin/leave-requests"))).items;

  expect([await ask("2030-02-01"), await ask("2030-03-06", "2030-03-05")]).toEqual([
    "field.leave_over",
    "field.leave_backwards",
  ]);
  expect(await Promise.all([1, 2].map(() => ask("2030-03-05", "2030-03-06")))).toEqual([200, 200]);
  const [request] = await listed();
  expect(await listed()).toMatchObject([{ driverName: "Amit", reason: "Wedding", bookings: 1, refused: false }]);
  const answer = (step, who = desk) => outcome(who.post(`admin/leave-requests/${request.id}/${step}`));
  const gone = "not_found.leave_request";
  expect(await outcome(visitor.send("DELETE", `${belasPage}/leave/${request.id}`))).toBe(gone);
  expect([await listed(elsewhere), await answer("approve", elsewhere)]).toEqual([[], gone]);
  expect([(await attention()).leaveRequests, (await show(id)).driverName]).toEqual([1, "Amit"]);

  await answer("refuse");
  expect((await ok(visitor.get(page))).leaveRequests).toMatchObject([{ refused: true }]);
  expect((await Promise.all([answer("approve"), answer("approve")])).sort()).toEqual([200, gone]);
  expect([await answer("refuse"), await ask("2030-03-06"), (await show(id)).driverName]).toEqual([gone, 200, "Bela"]);
  expect(await ok(visitor.get(page))).toMatchObject({ leaveRequests: [], timeOff: [{}], jobs: [] });

  const many = [];
  for (let day = 10; day <= 20; day++) many.push(await ask(`2030-04-${day}`));
  expect(many).toEqual([...Array(10).fill(200), "not_allowed_now.leave_requests"]);
  await ok(visitor.send("DELETE", `${page}/leave/${(await listed())[0].id}`));
  expect((await attention()).leaveRequests).toBe(9);
});

test("a driver's word that UPI was paid enters the books once, and only when staff confirm it", async () => {
  const { desk, visitor, take, jobOf, at, show, setRules, attention } = await start();
  const id = await take();
  const job = await jobOf(id);
  const claim = (amountPaise) => outcome(visitor.post(`${job}/upi`, { amountPaise }));
  const judge = (amountPaise, received) => outcome(desk.onBill(id, "upi-claim", { amountPaise, received }));
  const claims = async () => (await attention()).upiClaims.items.map(({ upiClaimPaise }) => upiClaimPaise);
  const changed = "not_allowed_now.upi_changed";

  expect(await claim(1500_00)).toBe("not_allowed_now.job_stage");
  await at("03-05T13:00");
  await ok(desk.onBill(id, "trip", { started: "2030-03-05T10:00", ended: "2030-03-05T13:00" }));
  expect(await claim(1500_00)).toBe("not_allowed_now.no_upi");
  expect((await setRules({ upiId: "no id" })).body.fieldErrors).toHaveProperty("upiId");
  await ok(setRules({ upiId: "sample@bank" }));
  expect([await claim(1400_00), await claim(1500_00), await claim(1500_00)]).toEqual(["amount_changed.upi", 200, 200]);
  expect([(await show(id)).bill, await claims()]).toMatchObject([{ duePaise: 1500_00, payments: [] }, [1500_00]]);

  expect([await judge(1400_00, true), await judge(1500_00, false), await claims()]).toEqual([changed, 200, []]);
  const isDenied = async () => (await ok(visitor.get(await jobOf(id)))).upiDenied;
  expect([await isDenied(), await claim(1500_00), await isDenied()]).toEqual([true, 200, false]);
  const record = (amountPaise, requestKey) =>
    ok(desk.onBill(id, "payments", { amountPaise, method: "upi", requestKey }));
  await record(200_00, "part");
  expect([await claims(), await claim(1300_00)]).toEqual([[1500_00], 200]);
  await record(1300_00, "the same payment");
  expect(await judge(1300_00, true)).toBe(changed);

  await ok(desk.onBill(id, "charges", { label: "Waiting", amountPaise: 1000_00, requestKey: "more" }));
  await claim(1000_00);
  expect((await Promise.all([judge(1000_00, true), judge(1000_00, true)])).sort()).toEqual([200, changed]);
  expect([await claim(1000_00), await claims()]).toEqual(["amount_changed.upi", []]);
  expect((await show(id)).bill).toMatchObject({
    duePaise: 0,
    payments: [{}, {}, { amountPaise: 1000_00, method: "upi" }],
  });
  expect((await ok(desk.get("admin/drivers/1/statement"))).cashHeldPaise).toBe(0);
});
