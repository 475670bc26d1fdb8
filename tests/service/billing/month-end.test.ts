import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { TRIP } from "../../support/api-client.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";
import { readGstr1, readTally } from "../../support/month-files.ts";
import { pdfText } from "../../support/pdf-text.ts";

const PUNE = { billingGstin: "27PNEA00000B1D9", billingAddress: "1 Sample Road" };

/** With steps for trips at 10:00, which cost ₹1,180 unless they say otherwise. */
async function startFirm(options) {
  const service = await startMoneyDesk(options);
  const { desk, at, trip } = service;
  return {
    ...service,
    hire: async (day, more) =>
      (await ok(desk.bookForCaller({ date: `2030-${day}`, agreedPaise: 1180_00, ...more }))).id,
    async finish(id, day, costs) {
      at(`${day}T14:00`);
      await ok(trip(id, `${day}T10:00`, `${day}T13:00`, costs));
      await ok(desk.onBill(id, "close-bill"));
    },
  };
}

const crlf = (...lines) => lines.map((line) => `${line}\r\n`).join("");
const rowsOf = (text) => text.split("\r\n").slice(1, -1);

test("GSTR-1's sheets hold what was worked out by hand", async () => {
  const firm = await startFirm({ now: "2030-03-25T09:00+05:30" });
  const { desk, hire, finish, byHand, discount } = firm;
  const business = await hire("03-26", { ...PUNE, billingName: '=Sample, "Works"' });
  const local = await hire("03-27");
  const far = { billingState: "33", billingAddress: "2 Sample Road", agreedPaise: 100_000_00 };
  const [atLimit, large] = [await hire("03-28", far), await hire("03-29", { ...far, agreedPaise: 118_000_00 })];
  const [driven, cancelled] = [await hire("04-02", { billingState: "32" }), await hire("04-09")];
  for (const id of [local, driven, cancelled]) await ok(byHand(id, "payment", 590_00));
  await finish(business, "03-26", { tollsPaise: 100_00 });
  await finish(local, "03-27");
  await finish(atLimit, "03-28");
  await finish(large, "03-29");
  for (const id of [business, large]) await ok(discount(id, 118_00));
  // Its advance was taxed in Kerala, and its voucher is now issued again for Goa.
  await ok(desk.put(`admin/bookings/${driven}/billing`, { billingState: "30" }));
  await finish(driven, "04-02");
  await ok(discount(local, 236_00));
  await ok(desk.onBill(cancelled, "cancel", { reason: "Sample" }));
  await ok(byHand(cancelled, "refund", 590_00));

  const hsn =
    "HSN,Description,UQC,Total Quantity,Total Value,Taxable Value,Integrated Tax Amount,Central Tax Amount,State/UT Tax Amount,Cess Amount,Rate";
  const buyer = `27PNEA00000B1D9,"'=Sample, ""Works"""`;
  expect((await readGstr1(firm, "2030-03")).texts).toEqual({
    b2b: crlf(
      "GSTIN/UIN of Recipient,Receiver Name,Invoice Number,Invoice date,Invoice Value,Place Of Supply,Reverse Charge,Applicable % of Tax Rate,Invoice Type,E-Commerce GSTIN,Rate,Taxable Value,Cess Amount",
      `${buyer},INV/29-30/000001,26-Mar-30,1280,27-Maharashtra,N,,Regular B2B,,18,1000,0`,
    ),
    b2cl: crlf(
      "Invoice Number,Invoice date,Invoice Value,Place Of Supply,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount,E-Commerce GSTIN",
      "INV/29-30/000004,29-Mar-30,118000,33-Tamil Nadu,,18,100000,0,",
    ),
    b2cs: crlf(
      "Type,Place Of Supply,Rate,Applicable % of Tax Rate,Taxable Value,Cess Amount,E-Commerce GSTIN",
      "OE,29-Karnataka,18,,1000,0,",
      "OE,33-Tamil Nadu,18,,84745.76,0,",
    ),
    cdnr: crlf(
      "GSTIN/UIN of Recipient,Receiver Name,Note Number,Note Date,Note Type,Place Of Supply,Reverse Charge,Note Supply Type,Note Value,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount",
      `${buyer},CRN/29-30/000001,29-Mar-30,C,27-Maharashtra,N,Regular B2B,118,,18,100,0`,
    ),
    cdnur: crlf(
      "UR Type,Note Number,Note Date,Note Type,Place Of Supply,Note Value,Applicable % of Tax Rate,Rate,Taxable Value,Cess Amount",
      "B2CL,CRN/29-30/000002,29-Mar-30,C,33-Tamil Nadu,118,,18,100,0",
    ),
    at: crlf(
      "Place Of Supply,Applicable % of Tax Rate,Rate,Gross Advance Received,Cess Amount",
      "29-Karnataka,,18,500,0",
      "32-Kerala,,18,500,0",
    ),
    atadj: crlf("Place Of Supply,Applicable % of Tax Rate,Rate,Gross Advance Adjusted,Cess Amount"),
    "hsn(b2b)": crlf(hsn, "998519,Hire of drivers,NA,0,1062,900,162,0,0,0,18"),
    "hsn(b2c)": crlf(hsn, "998519,Hire of drivers,NA,0,219062,185645.76,33236.24,90,90,0,18"),
    docs: crlf(
      "Nature of Document,Sr. No. From,Sr. No. To,Total Number,Cancelled",
      "Invoices for outward supply,INV/29-30/000001,INV/29-30/000004,4,0",
      "Credit Note,CRN/29-30/000001,CRN/29-30/000002,2,0",
      "Receipt voucher,ADV/29-30/000001,ADV/29-30/000003,3,0",
    ),
  });
  const april = (await readGstr1(firm, "2030-04")).texts;
  expect(rowsOf(april.atadj)).toEqual(["29-Karnataka,,18,500,0", "32-Kerala,,18,500,0"]);
  expect(rowsOf(april.b2cs)).toEqual(["OE,29-Karnataka,18,,-200,0,", "OE,30-Goa,18,,1000,0,"]);
  expect([...rowsOf(april.at), ...rowsOf(april.cdnur)]).toEqual([]);
});

test("a firm without a GSTIN has no GSTR-1, and its vouchers use the accountant's ledgers", async () => {
  const firm = await startFirm({ rules: { gstin: null } });
  const { desk, hire, finish, byHand, undo, bill } = firm;
  const accountant = await joinDesk(firm, "accountant");
  const { version, ...ledgers } = await ok(accountant.get("admin/finance/ledgers"));
  const edit = { ...ledgers, openedVersion: version, salesLedger: "Hire & <Fees>", tallyCompany: "नमूना & Sons" };
  for (const _ of ["once", "again"]) await ok(accountant.put("admin/finance/ledgers", edit));
  expect((await desk.put("admin/finance/ledgers", { ...edit, cashLedger: "Till" })).body.code).toBe(
    "changed_meanwhile",
  );
  expect((await desk.put("admin/finance/ledgers", { ...edit, cashLedger: " " })).body.fieldErrors).toHaveProperty(
    "cashLedger",
  );
  expect((await ok(desk.get("admin/changes", { search: "ledger names" }))).total).toBe(1);

  const { id: companyId } = await ok(desk.post("admin/companies", { name: "cash" }));
  const [single, onCredit] = [
    await hire("03-05", { contactName: "</NARRATION> &amp; \uffff" }),
    await hire("03-06", { companyId }),
  ];
  await ok(byHand(single, "payment", 100_00));
  await ok(undo((await bill(single)).payments[0]));
  await finish(single, "03-05", { tollsPaise: 20_00, cashPaise: 1200_00 });
  await finish(onCredit, "03-06");
  await ok(desk.post(`admin/companies/${companyId}/invoices`, { month: "2030-03" }));
  const receipt = { amountPaise: 1000_00, tdsPaise: 20_00, method: "bank", requestKey: "one" };
  await ok(desk.post(`admin/companies/${companyId}/receipts`, receipt));

  const { company, vouchers } = await readTally(firm, "2030-03");
  expect(company).toBe("नमूना & Sons");
  expect(vouchers[0]).toMatchObject({ id: "drivesaathi-RCT-29-30-000001", date: "20300305" });
  expect(vouchers[0].narration).toContain("</NARRATION> &amp;  ,");
  const told = ({ type, lines }) =>
    `${type}: ${lines.map(({ ledger, paise }) => `${ledger} ${paise / 100}`).join("; ")}`;
  expect(vouchers.map(told)).toEqual([
    "Sales: Trip Customers -1200; Hire & <Fees> 1180; Tolls and Parking Recovered 20",
    "Sales: cash (customer) -1180; Hire & <Fees> 1180",
    "Receipt: Trip Customers 100; Bank -100",
    "Payment: Trip Customers -100; Bank 100",
    "Journal: Drivers -1200; Trip Customers 1200",
    "Journal: Drivers' Share of Fares -944; Drivers 944",
    "Journal: Drivers' Trip Costs -20; Drivers 20",
    "Journal: Drivers' Share of Fares -944; Drivers 944",
    "Receipt: cash (customer) 1020; Bank -1000; TDS Receivable -20",
  ]);
  expect((await readTally(firm, "2030-02")).vouchers).toEqual([]);
  expect(await desk.get("admin/finance/gstr1.zip", { month: "2030-03" })).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining("has no GSTIN") },
  });
  expect(await ok(desk.get("admin/finance/month-end", { month: "2030-03" }))).toEqual({
    ...{ lockedMonth: null, isOver: false, openBills: 0, unfinishedTrips: 0, toInvoice: 0, driversToSettle: 1 },
    ...{ hasGstin: false, partyLedgers: ["cash (customer)"] },
  });
});

test("all drivers are settled once, at the balances that were seen, and each can be undone", async () => {
  const firm = await startFirm();
  const { desk, hire, finish, undo, discount, statement } = firm;
  const colleague = await joinDesk(firm, "accountant");
  const preview = () => ok(desk.get("admin/finance/payouts/preview"));
  const settle = ({ version }, more, who = desk) =>
    who.post("admin/finance/payouts", { openedVersion: version, ...more });
  const listOf = async ({ id }) =>
    parse(await ok(desk.get(`admin/finance/payouts/${id}/list.csv`)), { columns: true, bom: true })
      .map(({ driver_id, to_pay, to_collect, reference }) => [driver_id, to_pay, to_collect, reference].join())
      .sort();
  const lineOf = async ({ id }, driverId) =>
    (await ok(desk.get(`admin/finance/payouts/${id}`))).drivers.items.find((line) => line.id === driverId);
  const printed = async ({ entryId }) => pdfText(await ok(desk.get(`admin/finance/settlements/${entryId}`)));
  expect((await settle(await preview())).body.code).toBe("not_allowed_now");

  const [first, second] = [await hire("03-05"), await hire("03-05", { driverId: 2 })];
  await finish(first, "03-05", { tollsPaise: 50_00 });
  await finish(second, "03-05", { cashPaise: 1180_00 });
  const stale = await preview();
  await ok(desk.post("admin/drivers/1/advances", { amountPaise: 100_00, method: "cash", requestKey: "one" }));
  expect((await settle(stale)).body.code).toBe("changed_meanwhile");

  const seen = await preview();
  expect(seen).toMatchObject({ toPay: { drivers: 1, paise: 750_00 }, toCollect: { drivers: 1, paise: 380_00 } });
  const both = await Promise.all([desk, colleague].map((who) => ok(settle(seen, { reference: "=March" }, who))));
  const [payout] = both;
  expect(both.map(({ id, isNew }) => [id, isNew]).sort()).toEqual([false, true].map((isNew) => [payout.id, isNew]));
  expect(await listOf(payout)).toEqual(["1,750,0,'=March", "2,0,380,'=March"]);
  expect((await preview()).drivers.total).toBe(0);
  const paper = await printed(await lineOf(payout, 1));
  for (const line of [
    "Share of fares ₹800.00",
    "Less advances ₹100.00",
    "Paid to the driver ₹750.00",
    first.slice(0, 8),
  ])
    expect(paper).toContain(line);

  for (const driverId of [1, 2]) await ok(undo({ id: (await lineOf(payout, driverId)).entryId }));
  expect(await listOf(payout)).toEqual([]);
  expect(await printed(await lineOf(payout, 1))).toContain("has been undone");
  expect(await ok(settle(seen))).toMatchObject({ isNew: false, toPay: { drivers: 0 } });
  const again = await ok(settle(await preview(), { onlyToPay: true }));
  expect(await listOf(again)).toEqual(["1,750,0,"]);
  expect(await printed(await lineOf(again, 1))).toContain("Share of fares ₹800.00");
  expect((await statement(2)).balancePaise).toBe(-380_00);

  await ok(discount(first, 118_00));
  const later = await printed(await lineOf(await ok(settle(await preview())), 1));
  for (const line of ["Share of fares -₹80.00", "Less advances ₹0.00", "Handed in by the driver ₹80.00"])
    expect(later).toContain(line);
  expect(await listOf(again)).toEqual(["1,750,0,"]);
  expect((await ok(desk.get("admin/finance/payouts"))).total).toBe(3);
});

test("the report counts by month, city and driver as the manual defines, and the checklist what is left", async () => {
  const { desk, hire, finish, at, trip } = await startFirm({ now: "2030-03-20T09:00+05:30" });
  const [one, two] = await Promise.all([1, 2].map((id) => ok(desk.get(`admin/drivers/${id}`))));
  const [march, april] = [await hire("03-22"), await hire("04-02")];
  const daily = await hire("03-31", { driverId: 2, phone: "6000000003", bookingType: "daily", duration: 2 });
  const [cancelled, noShow] = [await hire("04-03"), await hire("04-04")];
  await ok(desk.onBill(cancelled, "cancel", { reason: "Sample" }));
  const series = await ok(
    desk.post("admin/series", {
      ...TRIP,
      ...{ date: "2030-04-15", until: "2030-04-16", weekdays: [1, 2] },
      ...{ contactName: "Sample", phone: "6000000004" },
    }),
  );
  await ok(desk.post(`admin/series/${series.id}/change`, { from: "2030-04-15", weekdays: [1] }));
  await finish(march, "03-22", { tollsPaise: 20_00 });
  await finish(april, "04-02");
  await ok(trip(daily, "03-31T10:00", "04-02T09:00"));
  at("04-05T09:00");
  await ok(desk.onBill(noShow, "close", { outcome: "no_show" }));

  const leftIn = async (month) => {
    const { openBills, unfinishedTrips } = await ok(desk.get("admin/finance/month-end", { month }));
    return [openBills, unfinishedTrips];
  };
  const report = async (query) => rowsOf(await ok(desk.get("admin/finance/report.csv", query)));
  // In March the first driver has 10 days of 12 hours and the second has 1. In April each has had 5.
  expect(await report({})).toEqual([
    "2030-02,0,0,0,0,0,0,0,0",
    "2030-03,2,27,20.5,2380,0,0,2,0",
    "2030-04,1,3,2.5,1180,1,1,1,1",
  ]);
  expect(await report({ by: "driver" })).toEqual([
    `1,${one.name},${one.city},2,6,3.3,2380,1,1,1,1`,
    `2,${two.name},${two.city},1,24,33.3,1180,0,0,1,0`,
  ]);
  expect(await report({ by: "city", from: "2030-04", city: one.city.toUpperCase() })).toEqual([
    `${one.city},1,3,5,1180,1,1,1,1`,
  ]);
  expect((await ok(desk.get("admin/finance/report"))).total).toMatchObject({
    trips: 3,
    customers: 2,
    usePercent: 11.9,
  });
  at("04-16T09:00");
  expect(await Promise.all(["2030-02", "2030-03", "2030-04"].map(leftIn))).toEqual([
    [0, 0],
    [1, 0],
    [1, 1],
  ]);
  for (const from of ["2029-04", "2030-05"])
    expect((await desk.get("admin/finance/report", { from })).body.fieldErrors).toHaveProperty("from");
});
