import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { closePaidBills } from "../../../booking-service/src/dispatch/open-bills/close-paid-bills.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { lastToken } from "../../support/mail-files.ts";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";
import { pdfText } from "../../support/pdf-text.ts";
import { outcome, pathIn } from "../../support/texting-desk.ts";

const ACME = {
  name: "Sample Works",
  gstin: "27AAPFU0939F1ZV",
  address: "1 Sample Road, Pune",
  email: "accounts@example.com",
};

async function startCompanyDesk(details) {
  const service = await startMoneyDesk();
  const { desk, at } = service;
  const company = await ok(desk.post("admin/companies", { ...ACME, ...details }));
  const path = `admin/companies/${company.id}`;
  const take = (trip) => desk.bookForCaller({ companyId: company.id, ...trip });
  return {
    ...service,
    company,
    path,
    take,
    /** Ten to one with Rajesh, for ₹900. The clock is left at five that day. */
    async closed(day, costs, trip) {
      const { id } = await ok(take({ date: `2030-${day}`, ...trip }));
      at(`${day}T17:00`);
      await ok(service.trip(id, `${day}T10:00`, `${day}T13:00`, costs));
      await ok(desk.onBill(id, "close-bill", {}));
      return id;
    },
    invoice: (month, more, staff = desk) => staff.post(`${path}/invoices`, { month: `2030-${month}`, ...more }),
    receive: (amountPaise, more, kind = "receipts") =>
      desk.post(`${path}/${kind}`, { amountPaise, method: "bank", requestKey: randomUUID(), ...more }),
    balances: async () =>
      (await ok(desk.get(`${path}/invoices`))).items.map(({ balancePaise }) => balancePaise / 100).reverse(),
    lines: async () => (await ok(desk.get(`${path}/statement`))).lines,
    summary: (month) => ok(desk.get("admin/finance/summary", { month: `2030-${month}` })),
  };
}

test("nobody is asked to pay for a trip on credit, and its bill closes by itself with no invoice", async () => {
  const { take, desk, visitor, show, mailTo, driverOf, at, trip, byHand, deps, register, summary } =
    await startCompanyDesk();
  const { id } = await ok(take({ contactEmail: "passenger@example.com", reference: "CC-7" }));
  expect((await mailTo("passenger@example.com"))[0].text).toMatch(/nothing to pay the driver/);
  expect(await show(id)).toMatchObject({
    reference: "CC-7",
    payer: { name: ACME.name },
    bill: { duePaise: 0, payableOnline: false },
  });
  expect(await outcome(byHand(id, "payment", 900_00))).toBe("not_allowed_now.on_credit");
  expect((await visitor.post(`${pathIn((await show(id)).guestUrl)}/payment-link`)).status).toBe(409);

  at("03-05T14:00");
  await ok(trip(id, "03-05T10:00", "03-05T13:00"));
  const driver = await driverOf(id);
  expect(await ok(driver.see())).toMatchObject({ onCredit: true, duePaise: 0 });
  expect(await outcome(driver.send("costs", { cashPaise: 900_00 }))).toBe("field.cash_on_credit");
  at("03-07T09:00");
  await closePaidBills(deps);
  expect([(await show(id)).bill.final, await register(), (await summary("03")).billedPaise]).toEqual([true, [], 0]);
  expect((await ok(desk.get("admin/finance/dues"))).total).toBe(0);
});

test("a company's own tariff or else its discount prices a trip, and the payer can be put right", async () => {
  const { take, desk, path, company, show } = await startCompanyDesk({ discountPercent: 10 });
  await ok(desk.put(`${path}/tariffs`, { tripType: "outstation", dailyPaise: 1500_00 }));
  const daily = await ok(take({ bookingType: "daily", duration: 2, date: "2030-03-10" }));
  const { id, totalPaise } = await ok(take());
  expect([daily.totalPaise, totalPaise]).toEqual([3000_00, 810_00]);

  const { payerVersion: openedVersion } = await show(id);
  await ok(desk.put(`admin/bookings/${id}/payer`, { companyId: null, openedVersion }));
  expect(await show(id)).toMatchObject({ payer: null, bill: { duePaise: 900_00 } });
  expect(
    await outcome(desk.put(`admin/bookings/${id}/payer`, { companyId: company.id, reference: "B", openedVersion })),
  ).toBe("changed_meanwhile");
  await ok(desk.onBill(id, "payments", { amountPaise: 100_00, method: "upi", requestKey: "k" }));
  expect(await outcome(desk.put(`admin/bookings/${id}/payer`, { companyId: company.id }))).toBe(
    "not_allowed_now.payer_paid",
  );

  expect((await ok(desk.post("admin/companies", { ...ACME, discountPercent: 10 }))).id).toBe(company.id);
  expect(await outcome(desk.post("admin/companies", { ...ACME, name: "sample works" }))).toBe(
    "customer_exists.company",
  );
  expect(await outcome(desk.send("DELETE", path))).toBe("not_allowed_now.company_in_use");
});

test("two people who invoice one month at once make one invoice, of that month's closed trips", async () => {
  const service = await startCompanyDesk();
  const { closed, take, invoice, desk, path, register, mailTo, summary } = service;
  const accountant = await joinDesk(service, "accountant");
  await closed("03-05", { tollsPaise: 50_00 }, { reference: "CC-7", contactName: "कमल नगर" });
  await closed("03-06");
  await ok(take({ date: "2030-03-20" }));
  await closed("04-01");
  const preview = await ok(desk.get("admin/finance/invoices", { month: "2030-03" }));
  expect(preview.companies).toMatchObject([{ trips: 2, totalPaise: 1850_00, openTrips: 1 }]);
  expect(await outcome(invoice("03", { totalPaise: 1800_00 }))).toBe("amount_changed.bill");

  const asked = { totalPaise: 1850_00, atMonthEnd: true };
  const [mine, theirs, all] = await Promise.all([
    ok(invoice("03", asked)),
    ok(invoice("03", asked, accountant)),
    ok(
      desk.post("admin/finance/invoices", {
        month: "2030-03",
        atMonthEnd: true,
        companies: [{ id: service.company.id, ...asked }],
      }),
    ),
  ]);
  expect([theirs, ...all.made, ...all.alreadyMade]).toEqual([mine, mine]);
  expect(mine).toMatchObject({ number: "INV/29-30/M00001", trips: 2, dueOn: "2030-04-30" });
  expect([await register(), await summary("03")]).toMatchObject([
    ["INV M00001 1850"],
    { billedPaise: 1850_00, duePaise: 1850_00 },
  ]);
  expect(pdfText(await ok(desk.get(`${path}/documents/${mine.id}`)))).toMatch(
    /27AAPFU0939F1ZV.*IGST at 18% ₹274.58.*pay by April 30.*List of duties.*CC-7.*Total ₹50.00 ₹1,850.00.*Page 2 of 2/s,
  );
  expect(await mailTo(ACME.email)).toMatchObject([
    { subject: "Tax Invoice INV/29-30/M00001", attachments: { length: 1 } },
  ]);
  expect(await outcome(invoice("02"))).toBe("not_allowed_now.nothing_to_invoice");
});

test("a late correction is a note against the invoice, and a trip is invoiced again only once that is withdrawn", async () => {
  const { closed, invoice, desk, path, register, trip, discount, balances, summary, receive, lines } =
    await startCompanyDesk();
  const [first, second] = [await closed("03-05"), await closed("03-06")];
  const { id } = await ok(invoice("03"));

  await ok(discount(first, 100_00));
  await ok(desk.onBill(second, "reopen-bill", {}));
  await ok(trip(second, "03-06T10:00", "03-06T14:00"));
  expect(await balances()).toEqual([1700]);
  await ok(desk.onBill(second, "close-bill", {}));
  expect((await ok(invoice("03"))).id).toBe(id);
  expect(await register()).toEqual([
    "INV M00001 1800",
    "CRN 1 -100 against INV M00001",
    "DBN 1 300 against INV M00001",
  ]);

  await ok(receive(500_00));
  const withdraw = () => desk.post(`${path}/invoices/${id}/withdrawal`, {});
  expect(await outcome(withdraw())).toBe("not_allowed_now.invoice_paid");
  await ok(desk.post(`${path}/receipts/${(await lines()).at(-1).receiptId}/reversal`));
  await Promise.all([ok(withdraw()), ok(withdraw())]);
  expect([await balances(), (await summary("03")).billedPaise]).toEqual([[0], 0]);
  await ok(invoice("03"));
  expect((await register()).slice(3)).toEqual(["CRN 2 -2000 against INV M00001", "INV M00002 2000"]);
  expect([(await summary("03")).billedPaise, (await lines()).at(-1).balancePaise]).toEqual([2000_00, 2000_00]);
});

test("one receipt settles several invoices in part, with TDS, and what a note overpays is used or refunded", async () => {
  const { closed, invoice, receive, balances, lines, desk, discount, summary, at, path } = await startCompanyDesk();
  const march = await closed("03-05");
  await ok(invoice("03"));
  await closed("04-05");
  const april = await ok(invoice("04"));

  expect(await outcome(receive(1800_00, { tdsPaise: 36_00 }))).toBe("field.above_due_with_tds");
  expect(await outcome(receive(24_00, { tdsPaise: 1176_00 }))).toBe("field.tds_above_amount");
  expect(await outcome(receive(100_00, { invoices: [{ id: april.id, paise: 90_00 }] }))).toBe("field.allocation");
  const payment = { tdsPaise: 24_00, requestKey: "once", balancePaise: 1800_00 };
  await Promise.all([ok(receive(1176_00, payment)), ok(receive(1176_00, payment))]);
  expect(await outcome(receive(100_00, { balancePaise: 1800_00 }))).toBe("amount_changed.balance");
  expect([await balances(), await summary("04")]).toMatchObject([
    [0, 600],
    { receivedPaise: 1176_00, tdsPaise: 24_00 },
  ]);

  at("06-10T09:00");
  const { allCompanies } = await ok(desk.get("admin/finance/ageing"));
  expect(allCompanies).toEqual({ notDue: 0, upTo30: 0, upTo60: 600_00, upTo90: 0, over90: 0, total: 600_00 });
  await ok(discount(march, 200_00));
  expect(await outcome(receive(300_00, {}, "refunds"))).toBe("field.above_owed");
  await ok(receive(50_00, {}, "refunds"));
  await ok(receive(450_00));
  expect(await balances()).toEqual([0, 0]);
  expect((await lines()).map(({ kind, balancePaise }) => `${kind} ${balancePaise / 100}`).join()).toBe(
    "invoice 900,invoice 1800,payment 624,tds 600,credit_note 400,refund 450,payment 0",
  );
  expect(await ok(desk.get(`${path}/statement.csv`, { from: "2030-06-01" }))).toMatch(
    /2030-06-01,Opening balance,,,,,600\r\n2030-06-10,Credit note/,
  );
});

test("nothing is dated in a locked month", async () => {
  const { closed, invoice, receive, desk, at, summary } = await startCompanyDesk();
  const lock = (month, locked = true) => desk.put("admin/finance/lock", { month: `2030-${month}`, locked });
  await closed("03-05");
  await ok(invoice("03"));
  await closed("03-06");
  expect(await outcome(lock("03"))).toBe("not_allowed_now.month_running");
  at("04-10T09:00");
  await ok(receive(100_00, { receivedOn: "2030-03-20" }));
  await ok(lock("03"));

  await ok(receive(200_00, { receivedOn: "2030-03-21" }));
  expect(await outcome(invoice("03", { atMonthEnd: true }))).toBe("not_allowed_now.month_end_date");
  await ok(invoice("03"));
  expect([await summary("03"), await summary("04")]).toMatchObject([
    { billedPaise: 900_00, receivedPaise: 100_00 },
    { billedPaise: 900_00, receivedPaise: 200_00 },
  ]);
  expect([await ok(lock("02")), await ok(lock("03", false))]).toEqual([
    { lockedMonth: "2030-03" },
    { lockedMonth: "2030-02" },
  ]);
});

test("a booker has their own company's trips and invoices, once they have proved their email and until they are removed", async () => {
  const { asha, desk, visitor, path, company, mailTo, closed, invoice, show, take } = await startCompanyDesk({
    creditLimitPaise: 2000_00,
  });
  const other = await ok(desk.post("admin/companies", { name: "Other Sample" }));
  const theirs = await closed("03-02", {}, { companyId: other.id });
  const theirInvoice = await ok(desk.post(`admin/companies/${other.id}/invoices`, { month: "2030-03" }));
  const ours = await closed("03-03");
  const ourInvoice = await ok(invoice("03"));
  const verification = lastToken(await mailTo(asha.account.email));
  await ok(desk.post(`${path}/bookers`, { name: "Asha", email: "ASHA@example.com" }));
  const book = (trip) =>
    asha.book({
      companyId: company.id,
      passengerName: "Sample Guest",
      phone: "6000000007",
      reference: "CC-9",
      ...trip,
    });
  const statuses = (...paths) => Promise.all(paths.map(async (each) => (await asha.get(each)).status));
  expect([(await book()).status, await statuses("company", `bookings/${ours}`)]).toEqual([404, [404, 404]]);

  await ok(asha.post("me/verify-email", { token: verification }));
  const [first, second] = await Promise.all([book(), book({ driverId: 2, duration: 2 })]);
  expect([first.body.reason?.code, second.body.reason?.code].sort()).toEqual([
    "booking_limit_reached.credit",
    undefined,
  ]);
  expect((await ok(asha.get("company/trips"))).items).toMatchObject([
    { contactName: "Sample Guest", reference: "CC-9" },
  ]);
  expect((await book({ companyId: other.id })).status).toBe(404);
  const own = [`bookings/${ours}`, `company/documents/${ourInvoice.id}`];
  expect(await statuses(...own, `bookings/${theirs}`, `company/documents/${theirInvoice.id}`)).toEqual([
    200, 200, 404, 404,
  ]);
  expect((await visitor.get(`${pathIn((await show(ours)).guestUrl)}/documents/${ourInvoice.id}`)).status).toBe(404);

  const { toAccept } = (await take({ date: "2030-03-09" })).body;
  expect(await outcome(take({ date: "2030-03-09", ...toAccept }))).toBe(201);
  await ok(desk.send("DELETE", `${path}/bookers/${(await ok(desk.get(path))).bookers[0].id}`));
  expect(await statuses(...own, `bookings/${first.body.id ?? second.body.id}`)).toEqual([404, 404, 404]);
});
