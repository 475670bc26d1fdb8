import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { pdfText } from "../../support/pdf-text.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { startDesk } from "../../support/service.ts";

const GSTIN = "29AAAAA0000A1ZY";

async function bill(desk, id) {
  await desk.onBill(id, "close", { outcome: "completed" });
  await desk.onBill(id, "close-bill");
}

test.each([
  [null, {}, /Receipt.*RCT\/29-30\/000001.*Total ₹350\.00.*No GST has been charged/s],
  [
    GSTIN,
    {},
    /Tax Invoice.*INV\/29-30\/000001.*SAC 998519\) ₹296\.62.*CGST at 9% ₹26\.69.*SGST at 9% ₹26\.69.*₹350\.00/s,
  ],
  [
    GSTIN,
    { billingState: "27", billingName: "कमल नगर" },
    /Maharashtra \(27\).*कमल नगर.*₹296\.61.*IGST at 18% ₹53\.39/s,
  ],
])("with GSTIN %s and billing %j, the bill is mailed as the right PDF", async (gstin, billing, expected) => {
  const { asha, desk, setRules, setClock, show, mailTo } = await startDesk();
  await setRules({ gstin });
  const driverId = (await desk.post("admin/drivers", { ...DRIVER, hourlyRatePaise: 350_00 })).body.id;
  const { id } = (await asha.book({ driverId, duration: 1, ...billing })).body;
  setClock("2030-03-05T12:00+05:30");
  await bill(desk, id);

  const [{ content }] = (await mailTo("asha@example.com")).at(-1).attachments;
  expect(pdfText(content)).toMatch(expected);

  await setRules({ brand: "Renamed", gstin: null });
  expect((await asha.put(`bookings/${id}/billing`, { billingName: "Someone else" })).status).toBe(409);
  const download = await asha.get(`bookings/${id}/documents/${(await show(id)).bill.documents[0].id}`);
  expect(content.equals(download.body)).toBe(true);
});

test("numbers have no gap or repeat when bills close together, and start again on India's 1 April", async () => {
  const { desk, setRules, setClock, db } = await startDesk({ now: "2027-03-01T09:00+05:30" });
  await setRules({ gstin: GSTIN });
  const ids = [];
  for (let trip = 0; trip < 21; trip++) {
    ids.push((await desk.bookForCaller({ driverId: (trip % 5) + 1, date: `2027-03-${10 + trip}` })).body.id);
  }
  const register = async (month) =>
    parse((await desk.get("admin/finance/register.csv", { month })).body, { columns: true, bom: true });

  setClock("2027-03-31T18:29Z");
  await Promise.all([...ids.slice(1), ...ids.slice(1)].map((id) => bill(desk, id)));
  setClock("2027-03-31T19:00Z");
  await bill(desk, ids[0]);
  await desk.onBill(ids[0], "discounts", { amountPaise: 118_00, reason: "Late", requestKey: "one" });

  expect((await register("2027-03")).map(({ number }) => number)).toEqual(
    Array.from({ length: 20 }, (_, index) => `INV/26-27/${String(index + 1).padStart(6, "0")}`),
  );
  expect(await register("2027-04")).toMatchObject([
    { number: "INV/27-28/000001", date: "2027-04-01" },
    { number: "CRN/27-28/000001", against: "INV/27-28/000001", taxable_value: "-100", cgst: "-9", total: "-118" },
  ]);

  for (const table of ["documents", "entries"]) {
    await expect(db.deleteFrom(table).execute()).rejects.toThrow("append_only");
    await expect(db.updateTable(table).set({ bookingId: ids[0] }).execute()).rejects.toThrow("append_only");
  }
});

test("a booking's page opens none of another booking's documents", async () => {
  const { asha, desk, visitor, setClock, show } = await startDesk();
  const [own, other] = [(await asha.book()).body.id, (await desk.bookForCaller({ driverId: 2 })).body.id];
  setClock("2030-03-06T00:00Z");
  await bill(desk, other);
  const [{ id }] = (await show(other)).bill.documents;
  const asGuestOf = async (bookingId) =>
    visitor.get(`trips/${(await show(bookingId)).guestUrl.split("/").at(-1)}/documents/${id}`);

  const replies = [await asha.get(`bookings/${own}/documents/${id}`), await asGuestOf(own), await asGuestOf(other)];
  expect(replies.map(({ status }) => status)).toEqual([404, 404, 200]);
});
