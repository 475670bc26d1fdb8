import { expect, test } from "vitest";
import { forgetLastMail } from "../../../booking-service/src/dispatch/accounts/account-mail-store.ts";
import { PASSWORD } from "../../support/api-client.ts";
import { dumpTables } from "../../support/dump-tables.ts";
import { lastToken } from "../../support/mail-files.ts";
import { startPayingDesk } from "../../support/paying-desk.ts";
import { startDesk } from "../../support/service.ts";

const close = (customer) => customer.post("me/close", { currentPassword: PASSWORD });
const refusalFor = (id, reason) => ({
  status: 409,
  body: { detail: expect.stringMatching(new RegExp(`^Your trip of .*2030 \\(${id.slice(0, 8)}\\) .*${reason}`)) },
});

test("closing is refused, naming the trip, at each step until its bill is paid", async () => {
  const { asha, desk, setClock, show } = await startDesk();
  const { id } = (await asha.book()).body;
  const later = (await asha.book({ date: "2030-03-20" })).body;

  setClock("2030-03-05T11:00+05:30");
  expect(await close(asha)).toMatchObject(refusalFor(id, "is under way"));
  setClock("2030-03-06T00:00Z");
  expect(await close(asha)).toMatchObject(refusalFor(id, "has not been billed"));
  await desk.onBill(id, "close", { outcome: "completed" });
  expect(await close(asha)).toMatchObject(refusalFor(id, "bill that is still open"));
  await desk.onBill(id, "close-bill", {});
  expect(await close(asha)).toMatchObject(refusalFor(id, "balance to pay"));
  expect((await show(later.id)).status).toBe("confirmed");

  await desk.onBill(id, "payments", { amountPaise: 900_00, method: "cash", requestKey: "paid" });
  expect((await close(asha)).status).toBe(200);
});

test("closing is refused with a prepaid trip, and until its refund has been made", async () => {
  const { asha, bookAndPay, wait } = await startPayingDesk();
  const id = await bookAndPay();

  expect(await close(asha)).toMatchObject(refusalFor(id, "₹900 paid on it"));
  await asha.cancel(id);
  expect(await close(asha)).toMatchObject(refusalFor(id, "refund"));
  await wait();
  expect((await close(asha)).status).toBe(200);
});

const PERSONAL = /private|asha@|60000000[78]7/i;
const TRIP = {
  pickupLocation: "Private House",
  dropoffLocation: "Private Clinic",
  specialRequests: "Private wish",
  phone: "6000000077",
};

test("closing mails the cancellation, keeps the bookings, and leaves nothing personal outside documents", async () => {
  const { asha, desk, visitor, db, deps, register, setClock, setRules, mailTo } = await startPayingDesk();
  await asha.put("me", { fullName: "Private Person", phone: "6000000077" });
  const past = (await asha.book(TRIP)).body;
  await asha.book({ ...TRIP, date: "2030-03-20" });
  await asha.put(`bookings/${past.id}/billing`, { billingName: "Private Firm", billingAddress: "Private Street" });
  setClock("2030-03-06T00:00Z");
  for (const [step, body] of [
    ["close", { outcome: "completed" }],
    ["close-bill", {}],
    ["payments", { amountPaise: 900_00, method: "cash", requestKey: "paid" }],
  ])
    expect((await desk.onBill(past.id, step, body)).status).toBe(200);
  await asha.post(`bookings/${past.id}/review`, { stars: 4, comment: "Private remark" });
  const dropped = (await asha.book({ ...TRIP, date: "2030-03-21" })).body;
  await desk.post(`admin/bookings/${dropped.id}/cancel`, { reason: "Private reason" });
  await setRules({ prepaymentRequired: true });
  for (const phone of ["6000000087", "6000000077"]) await asha.book({ ...TRIP, date: "2030-03-25", phone });

  const email = "private@example.com";
  await asha.post("me/email", { email, currentPassword: PASSWORD });
  await asha.post("me/verify-email", { token: lastToken(await mailTo(email)) });
  await asha.post("me/email", { email: "private-unproved@example.com", currentPassword: PASSWORD });
  await visitor.post("password-resets", { email });
  await visitor.post("sessions", { email, password: "a guess" });
  expect((await asha.get("me/data")).body).toMatchObject({
    account: { phone: "+916000000077" },
    bookings: [{ pickupLocation: "Private House", billingName: "Private Firm" }, {}, {}, {}],
    reviews: [{ stars: 4 }],
  });

  expect((await close(asha)).status).toBe(200);

  await forgetLastMail(deps);
  expect((await mailTo(email)).at(-1).subject).toMatch(/^Booking cancelled: .*20/);
  await forgetLastMail(deps);
  // Strapi is down here, so the one task that tells it to forget the address still waits.
  const left = (await dumpTables(db)).filter((row) => PERSONAL.test(row));
  expect(left).toEqual([expect.stringMatching(/^cms_tasks .*forget-sender/)]);
  expect((await desk.get("admin/bookings")).body.items).toMatchObject([
    ...Array(3).fill({ status: "cancelled" }),
    { status: "completed", totalPaise: 900_00, contactName: "Closed account" },
  ]);
  expect((await (await register("private")).get("bookings")).body.total).toBe(0);
});

test("a cancellation mail that cannot be delivered is forgotten after a day", async () => {
  const { asha, db, deps, smtp, mailTo, setClock } = await startDesk();
  await asha.book(TRIP);
  smtp.refusal = 451;
  await close(asha);
  const personalRows = async () => {
    await mailTo("asha@example.com");
    await forgetLastMail(deps);
    return (await dumpTables(db)).filter((row) => PERSONAL.test(row));
  };

  expect(await personalRows()).toEqual([expect.stringMatching(/^outbox .*Booking cancelled/)]);
  setClock("2030-03-02T09:00+05:30");
  expect(await personalRows()).toEqual([]);
});
