import { expect, test } from "vitest";
import { PASSWORD } from "../../support/api-client.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { lastToken } from "../../support/mail-files.ts";
import { ok } from "../../support/money-desk.ts";
import { startPayingDesk } from "../../support/paying-desk.ts";
import { startDesk } from "../../support/service.ts";

const LATER = { date: "2030-03-09", startTime: "10:00" };
const CALLER = { contactName: "Sample Caller", phone: "6000000002" };

/** What can be done with the link that a booking has now. */
async function linkOf({ visitor, show }, id) {
  const page = new URL((await show(id)).guestUrl).pathname;
  const path = page.replace("/trip/", "trips/");
  return {
    page,
    path,
    open: () => visitor.get(path),
    send: (step, body) => visitor.post(`${path}/${step}`, body),
  };
}

async function complete({ desk, setClock }, id) {
  setClock("2030-03-10T09:00+05:30");
  await ok(desk.onBill(id, "close", { outcome: "completed" }));
}

test("a guest moves a booking until its start, not from a stale page, and the history and the firm say so", async () => {
  const service = await startDesk();
  const { desk, show, setClock, mailTo } = service;
  const { id, version } = await ok(desk.bookForCaller());
  const link = await linkOf(service, id);

  await ok(link.send("move", { ...LATER, openedVersion: version }));
  expect((await link.send("move", { ...LATER, startTime: "15:00", openedVersion: version })).body.code).toBe(
    "changed_meanwhile",
  );
  expect((await link.send("move", { ...LATER, duration: 4, quotedTotalPaise: 900_00 })).body.code).toBe(
    "price_changed",
  );
  expect((await show(id)).history.at(-1)).toMatchObject({
    kind: "moved",
    actedAs: "guest",
    actorName: "Sample Caller",
  });
  expect((await mailTo("support@drivesaathi.example")).at(-1).subject).toContain("changed by the customer");

  setClock("2030-03-09T10:00+05:30");
  expect((await link.send("move", { ...LATER, date: "2030-03-12" })).body.code).toBe("not_allowed_now");
  expect((await link.send("cancel")).body.code).toBe("not_cancellable");
});

test("a guest pays for a dearer move first, and cannot move a trip to get round the late charge", async () => {
  const service = await startPayingDesk({ rules: { prepaymentRequired: true, lateRefundPercent: 50 } });
  const { desk, visitor, show, setClock, razorpay, comeBack } = service;
  const { id } = await ok(desk.bookForCaller());
  const link = await linkOf(service, id);
  const pay = async () => ok(comeBack(razorpay.pay((await ok(link.send("payment-link"))).url)));
  await pay();
  setClock("2030-03-05T08:00+05:30");

  expect((await link.send("move", { ...LATER, duration: 5 })).body.code).toBe("payment_required");
  await ok(visitor.send("DELETE", `${link.path}/wanted-move`));
  expect((await show(id)).wantedMove).toBeNull();
  await link.send("move", { ...LATER, duration: 4 });
  expect(await pay()).toEqual({ path: link.page, outcome: "confirmed" });
  const moved = await show(id);
  expect(moved).toMatchObject({ duration: 4, bill: { paidPaise: 1200_00 } });
  expect(moved.history.find(({ kind }) => kind === "moved").actedAs).toBe("guest");

  expect((await link.send("cancel", { refundPaise: 1200_00 })).body.toAccept).toEqual({ refundPaise: 600_00 });
  for (const _ of [1, 2]) expect((await ok(link.send("cancel", { refundPaise: 600_00 }))).chargedPaise).toBe(600_00);
});

test("a guest rates a completed trip once, under the caller's first name", async () => {
  const service = await startDesk();
  const { id } = await ok(service.desk.bookForCaller());
  const link = await linkOf(service, id);

  expect((await link.send("review", { stars: 5 })).body.code).toBe("not_allowed_now");
  await complete(service, id);
  await ok(link.send("review", { stars: 4, comment: "On time" }));
  expect((await link.send("review", { stars: 1 })).body.code).toBe("not_allowed_now");
  expect((await ok(service.visitor.get("drivers/1/reviews"))).items).toMatchObject([
    { authorName: "Sample", stars: 4 },
  ]);
});

test("neither an accountant nor a driver comes by the link", async () => {
  const service = await startPayingDesk();
  const { desk, visitor, show, razorpay, comeBack } = service;
  const accountant = await joinDesk(service, "accountant");
  const { id } = await ok(desk.bookForCaller());
  const signature = (await linkOf(service, id)).path.slice(-32);
  const jobToken = (await show(id)).jobUrl.split("/").at(-1);

  const seen = [
    await ok(accountant.get(`admin/bookings/${id}`)),
    await ok(comeBack(razorpay.pay((await ok(accountant.onBill(id, "payment-link"))).url))),
    await ok(visitor.get(`jobs/${jobToken}`)),
  ];

  expect(JSON.stringify(seen)).not.toContain(signature);
  expect((await visitor.post(`trips/${jobToken}/cancel`)).status).toBe(404);
});

test("replacing a number or an email ends the link, and an old payment does not lead to the new one", async () => {
  const service = await startPayingDesk();
  const { desk, razorpay, comeBack, mailTo } = service;
  const { id } = await ok(desk.bookForCaller());
  const correct = (changes) =>
    ok(desk.put(`admin/bookings/${id}/contact`, { ...CALLER, contactEmail: "caller@example.com", ...changes }));
  const first = await linkOf(service, id);
  const wayBack = razorpay.pay((await ok(first.send("payment-link"))).url);

  await correct({ contactName: "Sample Spelling" });
  expect((await first.open()).status).toBe(200);

  await correct({ phone: "6000000003" });
  const second = await linkOf(service, id);
  expect([(await first.open()).status, (await first.send("cancel")).status]).toEqual([404, 404]);
  expect((await ok(comeBack(wayBack))).path).toBe("/");
  expect((await mailTo("caller@example.com")).map(({ text }) => text).join()).toContain(second.page);
  expect((await second.open()).status).toBe(200);

  await correct({ phone: "6000000003", contactEmail: "other@example.com" });
  expect((await second.open()).status).toBe(404);
});

test("an account's new email ends the links that the old address may hold", async () => {
  const service = await startDesk();
  const { asha, mailTo } = service;
  const link = await linkOf(service, (await ok(asha.book())).id);

  await ok(asha.post("me/email", { email: "new@example.com", currentPassword: PASSWORD }));
  await ok(asha.post("me/verify-email", { token: lastToken(await mailTo("new@example.com")) }));

  expect((await link.open()).status).toBe(404);
});

test("the link of a blocked number changes nothing", async () => {
  const service = await startDesk();
  const { id } = await ok(service.desk.bookForCaller());
  const { customerRecordId } = await service.show(id);
  await ok(service.desk.put(`admin/customer-records/${customerRecordId}/blocked`, { blocked: true }));

  expect((await (await linkOf(service, id)).send("move", LATER)).body.code).toBe("account_blocked");
});

test("the link of a blocked or closed account shows the booking and changes nothing", async () => {
  const service = await startDesk();
  const { asha, desk } = service;
  const { id } = await ok(asha.book());
  const link = await linkOf(service, id);
  const block = (blocked) => ok(desk.put(`admin/customers/${asha.account.id}/blocked`, { blocked }));

  await block(true);
  expect((await ok(link.open())).locked).toBe(true);
  for (const step of ["move", "cancel"]) expect((await link.send(step, LATER)).body.code).toBe("account_blocked");
  await block(false);
  expect((await ok(link.open())).locked).toBe(false);

  await complete(service, id);
  await ok(desk.onBill(id, "payments", { amountPaise: 900_00, method: "cash", requestKey: "one" }));
  await ok(desk.onBill(id, "close-bill", { totalPaise: 900_00 }));
  const again = await service.visitor.logIn({ email: asha.account.email, password: PASSWORD });
  await ok(again.post("me/close", { currentPassword: PASSWORD }));
  expect((await link.send("review", { stars: 1 })).body.code).toBe("account_blocked");
});

test("a round trip with any driver reads as one in the mail, the calendar and the driver's job", async () => {
  const { asha, visitor, show, mailTo } = await startDesk();
  const { id } = await ok(asha.book({ driverId: undefined, city: "Delhi", tripType: "local", dropoffLocation: "" }));
  const job = await ok(visitor.get(`jobs/${(await show(id)).jobUrl.split("/").at(-1)}`));
  const calendar = await ok(asha.get(`bookings/${id}/calendar.ics`));
  const confirmation = (await mailTo(asha.account.email)).find(({ subject }) => /confirmed/i.test(subject)).text;
  await ok(asha.cancel(id));

  expect(job).toMatchObject({ tripType: "local", customer: { dropoff: "" } });
  for (const text of [confirmation, calendar]) {
    expect(text).toContain("Trip: Local");
    expect(text).not.toContain("Dropoff");
  }
  expect(confirmation).toContain("we look for another");
  expect((await mailTo(asha.account.email)).at(-1).text).toMatch(/Book again: \S+\/book$/m);
});
