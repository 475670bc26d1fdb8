import { randomUUID } from "node:crypto";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { expect, inject, test } from "vitest";
import { TRIP } from "../../support/api-client.ts";
import { ok, startMoneyDesk, toPaise } from "../../support/money-desk.ts";
import { readGstr1, readTally } from "../../support/month-files.ts";
import { seededRandom } from "../../support/seeded-random.ts";

const SEED = Number(process.env.SEED ?? (inject("postgresServer") ? 2 : 1));
const MONTHS = ["2030-03", "2030-04"];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const sumOf = (rows, column) => sum(rows.map((row) => toPaise(row[column])));

const billingAddress = "1 Sample Road";
const PUNE = "27PNEA00000B1D9";
const BUYERS = [
  {},
  { billingState: "33" },
  { billingGstin: PUNE, billingAddress },
  { billingGstin: "29AAAAA0000A1ZY", billingAddress },
];

/** A firm's days from 22 March to 8 April. March is invoiced and locked on the way, and its files are returned. */
async function runFirm(service, filesOf) {
  const { desk, at, show, byHand, discount, undo, bill } = service;
  const { int, pick, chance } = seededRandom(SEED);
  const company = async (details) => (await ok(desk.post("admin/companies", details))).id;
  const companyIds = [
    await company({ name: "Sample Works", gstin: PUNE, address: billingAddress, discountPercent: 7 }),
    await company({ name: "Sample Trust" }),
  ];
  const series = await ok(
    desk.post("admin/series", {
      ...TRIP,
      ...{ driverId: 5, date: "2030-03-25", until: "2030-04-05", weekdays: [1, 3, 5] },
      ...{ duration: 2, monthlyPaise: 9999_00 },
      ...{ contactName: "Sample Regular", phone: "6000000003" },
    }),
  );
  const trips = series.bookings.map(({ id, startsAt }) => ({ id, date: toDateField(startsAt), onCredit: true }));
  const closed = [];

  async function book(date, driverId, { prepaid, ...more }) {
    const { id, totalPaise } = await ok(desk.bookForCaller({ date, driverId, duration: int(1, 2), ...more }));
    if (prepaid) await ok(byHand(id, "payment", pick([totalPaise, int(1, totalPaise)])));
    trips.push({ id, date, companyId: more.companyId, onCredit: Boolean(more.companyId) });
    return id;
  }
  async function drive({ id, date, onCredit }) {
    const costs = { tollsPaise: pick([0, int(1, 90_00)]), cashPaise: onCredit ? 0 : pick([0, 101_01]) };
    const times = { started: `${date}T10:00`, ended: `${date}T${pick(["11:00", "12:40"])}` };
    await ok(desk.onBill(id, "trip", { ...times, ...costs }));
    if (chance(25)) await ok(discount(id, int(1, 99_99)));
    await ok(desk.onBill(id, "close-bill"));
    closed.push({ id, times, onCredit });
  }
  async function refundWhatIsOwed() {
    for (const { id, standing, balancePaise } of (await ok(desk.get("admin/finance/dues", { pageSize: 100 }))).items)
      if (standing === "owed") await ok(byHand(id, "refund", -balancePaise));
  }
  const corrections = [
    ({ id }) => discount(id, int(1, 50_00)),
    ({ id, times }) => desk.onBill(id, "trip", { ...times, tollsPaise: int(0, 200_00) }),
    ({ id }) => byHand(id, "payment", int(1, 50_00)),
    async ({ id }) => {
      const { payments, discounts } = await bill(id);
      const entry = [...payments, ...discounts].find(({ reversible }) => reversible);
      return entry && undo(entry);
    },
    async ({ id, onCredit }) => {
      await desk.onBill(id, "reopen-bill");
      if (!onCredit) await desk.put(`admin/bookings/${id}/billing`, { billingState: pick(["27", "29"]) });
      return desk.onBill(id, "close-bill");
    },
  ];
  const invoices = async (id) => (await ok(desk.get(`admin/companies/${id}/invoices`))).items;
  const invoiceMonth = (month, atMonthEnd) => ok(desk.post("admin/finance/invoices", { month, atMonthEnd }));
  const receive = (id, more) =>
    ok(desk.post(`admin/companies/${id}/receipts`, { method: "bank", requestKey: randomUUID(), ...more }));
  async function settleAll() {
    const { version } = await ok(desk.get("admin/finance/payouts/preview"));
    const { id } = await ok(desk.post("admin/finance/payouts", { openedVersion: version }));
    await ok(undo({ id: (await ok(desk.get(`admin/finance/payouts/${id}`))).drivers.items[0].entryId }));
  }

  const large = { billingState: "33", billingAddress, agreedPaise: 123_456_78 };
  const largeId = await book("2030-03-23", 5, large);
  let filed = null;
  const SPECIAL_DAYS = {
    "03-27": () => ok(discount(largeId, 5000_00)),
    "03-29": settleAll,
    "03-31": () => book("2030-04-05", 1, { prepaid: true, startTime: "06:00" }),
    "04-01": async () => {
      await invoiceMonth("2030-03", true);
      await receive(companyIds[0], { amountPaise: 301_01, tdsPaise: 7_77, receivedOn: "2030-03-31" });
      await ok(desk.put("admin/finance/lock", { month: "2030-03", locked: true }));
      filed = await filesOf("2030-03");
    },
    "04-03": async () => {
      const [{ id }] = await invoices(companyIds[1]);
      await ok(desk.post(`admin/companies/${companyIds[1]}/invoices/${id}/withdrawal`, {}));
      await ok(desk.put(`admin/companies/${companyIds[1]}`, { name: "Sample Trust, Renamed", state: "32" }));
      await invoiceMonth("2030-03", false);
      await receive(companyIds[0], { amountPaise: 50_00, tdsPaise: 1_01, receivedOn: "2030-03-31" });
      const { lines } = await ok(desk.get(`admin/companies/${companyIds[0]}/statement`));
      await ok(
        desk.post(
          `admin/companies/${companyIds[0]}/receipts/${lines.find((line) => line.receiptId).receiptId}/reversal`,
        ),
      );
    },
    "04-06": async () => {
      await invoiceMonth("2030-04", false);
      const { balancePaise } = await ok(desk.get(`admin/companies/${companyIds[0]}`));
      await receive(companyIds[0], { amountPaise: balancePaise - 33_33, tdsPaise: 33_33 });
      await ok(discount(trips.find(({ companyId }) => companyId === companyIds[0]).id, 20_00));
      const refund = { amountPaise: 15_00, method: "upi", requestKey: "refund" };
      await ok(desk.post(`admin/companies/${companyIds[0]}/refunds`, refund));
      await settleAll();
    },
  };

  for (let day = Date.parse("2030-03-22"); day <= Date.parse("2030-04-08"); day += DAY_MS) {
    const date = toDateField(day);
    at(`${date.slice(5)}T08:00`);
    if (date < "2030-04-05") {
      const later = toDateField(day + 2 * DAY_MS);
      for (const driverId of [1, 2]) await book(later, driverId, { ...pick(BUYERS), prepaid: chance(70) });
      await book(later, 3, { companyId: companyIds[(day / DAY_MS) % 2] });
    }
    const today = trips.filter((trip) => trip.date === date);
    for (const { id } of today.filter(({ id, onCredit }) => !onCredit && id !== largeId && chance(25)))
      await ok(desk.onBill(id, "cancel", { reason: "Sample", atCustomersRequest: chance(70) }));
    at(`${date.slice(5)}T15:00`);
    for (const trip of today) if ((await show(trip.id)).status === "confirmed") await drive(trip);
    for (const correct of closed.length > 0 ? corrections : [])
      expect((await correct(pick(closed)))?.status ?? 200).toBeLessThan(500);
    const advance = { amountPaise: int(1, 300_00), method: pick(["cash", "upi"]), requestKey: date };
    await ok(desk.post(`admin/drivers/${int(1, 3)}/advances`, advance));
    await refundWhatIsOwed();
    await SPECIAL_DAYS[date.slice(5)]?.();
  }
  return filed;
}

function expectGstr1ToAgree({ register, gstr1: { sheets } }) {
  const bills = register.filter(({ number }) => /^(INV|CRN|DBN)/.test(number));
  const net = (rows, column) => sum(rows.map((row) => (row["Note Type"] === "C" ? -1 : 1) * toPaise(row[column])));
  const registered = bills.filter(({ customer_gstin }) => customer_gstin);
  const others = bills.filter(({ customer_gstin }) => !customer_gstin);
  expect(net(sheets.b2b, "Invoice Value") + net(sheets.cdnr, "Note Value")).toBe(sumOf(registered, "total"));

  for (const [rows, detail, hsn] of [
    [registered, [...sheets.b2b, ...sheets.cdnr], sheets["hsn(b2b)"]],
    [others, [...sheets.b2cl, ...sheets.b2cs, ...sheets.cdnur], sheets["hsn(b2c)"]],
  ]) {
    for (const place of new Set(bills.map(({ place_of_supply }) => place_of_supply))) {
      const [reported, issued] = [
        detail.filter((row) => row["Place Of Supply"] === place),
        rows.filter((row) => row.place_of_supply === place),
      ];
      expect(net(reported, "Taxable Value"), place).toBe(sumOf(issued, "taxable_value"));
    }
    expect(sumOf(hsn, "Taxable Value")).toBe(sumOf(rows, "taxable_value"));
    expect(sumOf(hsn, "Integrated Tax Amount")).toBe(sumOf(rows, "igst"));
    expect(sumOf(hsn, "Central Tax Amount")).toBe(sumOf(rows, "cgst"));
    expect(sumOf(hsn, "State/UT Tax Amount")).toBe(sumOf(rows, "sgst_or_utgst"));
    expect(sumOf(hsn, "Total Value")).toBe(sumOf(rows, "total") - sumOf(rows, "tolls_and_parking"));
  }
  expect(sum(sheets.docs.map((run) => Number(run["Total Number"])))).toBe(register.length);
  for (const run of sheets.docs) {
    const [first, last] = [run["Sr. No. From"], run["Sr. No. To"]].map((number) => Number(number.slice(-5)));
    expect(last - first + 1).toBe(Number(run["Total Number"]));
  }
}

const creditTo = (vouchers, ledger) =>
  sum(vouchers.flatMap(({ lines }) => lines.filter((line) => ledger.test(line.ledger)).map(({ paise }) => paise)));
const CUSTOMERS = /^(Trip Customers|Sample .*)$/;

function expectTallyToAgree({ register, entries, summary, tally: { vouchers } }) {
  const bills = register.filter(({ number }) => /^(INV|CRN|DBN)/.test(number));
  const entered = (kind, fits = () => true) =>
    sumOf(
      entries.filter((row) => row.kind === kind && fits(row)),
      "amount",
    );
  const billing = vouchers.filter(({ type }) => /Sales|Note/.test(type));
  expect(billing.map(({ number }) => number)).toEqual(bills.map(({ number }) => number));
  expect(entered("charge") - entered("discount")).toBe(sumOf(bills, "total"));
  expect(summary.billedPaise).toBe(sumOf(bills, "total"));
  expect(-creditTo(billing, CUSTOMERS)).toBe(summary.billedPaise);
  expect(creditTo(vouchers, /^Driver Hire$/)).toBe(sumOf(bills, "taxable_value"));
  expect(creditTo(vouchers, /CGST/)).toBe(sumOf(bills, "cgst"));
  expect(creditTo(vouchers, /SGST/)).toBe(sumOf(bills, "sgst_or_utgst"));
  expect(creditTo(vouchers, /IGST/)).toBe(sumOf(bills, "igst"));
  expect(creditTo(vouchers, /^Tolls/)).toBe(sumOf(bills, "tolls_and_parking"));
  expect(-creditTo(vouchers, /^TDS/)).toBe(summary.tdsPaise);
  expect(-creditTo(vouchers, /Share/)).toBe(entered("share"));
  expect(-creditTo(vouchers, /Trip Costs/)).toBe(entered("pass_through"));
  const { receivedPaise, refundedPaise, tdsPaise, billedPaise } = summary;
  expect(creditTo(vouchers, CUSTOMERS)).toBe(receivedPaise + tdsPaise - refundedPaise - billedPaise);
  const paidOut = entered("refund") + entered("advance") + entered("settlement");
  expect(creditTo(vouchers, /^(Cash|Bank)$/)).toBe(paidOut - entered("payment", ({ driver }) => !driver));
}

test(`ledger, register, GSTR-1 and Tally agree to the paisa, and a locked month stays as filed (seed ${SEED})`, async () => {
  const service = await startMoneyDesk({ now: "2030-03-22T06:00+05:30", rules: { lateRefundPercent: 33 } });
  const { desk, csv, statement } = service;
  const filesOf = async (month) => ({
    register: await csv("register", month),
    entries: await csv("entries", month),
    summary: { ...(await ok(desk.get("admin/finance/summary", { month }))), duePaise: undefined },
    gstr1: await readGstr1(service, month),
    tally: await readTally(service, month),
  });
  const filed = await runFirm(service, filesOf);
  const [march, april] = await Promise.all(MONTHS.map(filesOf));

  expect(march.gstr1.bytes.equals(filed.gstr1.bytes)).toBe(true);
  expect(march.tally.xml).toBe(filed.tally.xml);
  expect(march.register).toEqual(filed.register);
  expect(march.summary).toEqual(filed.summary);
  for (const files of [march, april]) {
    expectGstr1ToAgree(files);
    expectTallyToAgree(files);
  }

  // Every trip is over by now, so April has adjusted all the advances that March reported.
  const byPlace = (rows, column) => rows.map((row) => [row["Place Of Supply"], row[column]]);
  expect(byPlace(april.gstr1.sheets.atadj, "Gross Advance Adjusted")).toEqual(
    byPlace(march.gstr1.sheets.at, "Gross Advance Received"),
  );
  expect(april.gstr1.sheets.at).toEqual([]);

  const vouchers = [...march.tally.vouchers, ...april.tally.vouchers];
  expect(new Set(vouchers.map(({ id }) => id)).size).toBe(vouchers.length);
  const balances = await Promise.all([1, 2, 3, 5].map(statement));
  expect(creditTo(vouchers, /^Drivers$/)).toBe(sum(balances.map(({ balancePaise }) => balancePaise)));
  const lines = vouchers.flatMap((voucher) => voucher.lines);
  for (const { id } of (await ok(desk.get("admin/companies"))).items)
    for (const { number, balancePaise } of (await ok(desk.get(`admin/companies/${id}/invoices`))).items)
      expect(sum(lines.filter(({ bill }) => bill === number).map(({ paise }) => -paise)), number).toBe(balancePaise);

  for (const [name, rows] of Object.entries(march.gstr1.sheets))
    expect(rows.length + april.gstr1.sheets[name].length, name).toBeGreaterThan(0);
  expect(new Set(vouchers.map(({ type }) => type)).size).toBe(6);
  const cancelled = (await ok(desk.get("admin/bookings", { status: "cancelled" }))).items.map(({ id }) => id);
  const documents = [...march.register, ...april.register];
  expect(documents.some(({ type, booking_id }) => type === "Tax Invoice" && cancelled.includes(booking_id))).toBe(true);
});
