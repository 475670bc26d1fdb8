import { randomUUID } from "node:crypto";
import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import { startPayingDesk } from "./paying-desk.ts";

const GSTIN = "29AAAAA0000A1ZY";

/** The reply's body, if the call worked. */
export async function ok(sending) {
  const { status, body } = await sending;
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}

export const toPaise = (rupees) => Math.round(Number(rupees) * 100);

/** `startPayingDesk` for a firm with a GSTIN, with the steps that tests of its money keep taking. */
export async function startMoneyDesk({ rules, ...options } = {}) {
  const service = await startPayingDesk({ ...options, rules: { gstin: GSTIN, ...rules } });
  const { desk, visitor, show } = service;
  const csv = async (name, month = "2030-03") =>
    parse(await ok(desk.get(`admin/finance/${name}.csv`, { month })), { columns: true, bom: true });
  const withKey = (fields) => ({ requestKey: randomUUID(), ...fields });

  return {
    ...service,
    csv,
    at: (time) => service.setClock(`2030-${time}+05:30`),
    book: async (trip, customer = service.asha) => (await ok(customer.book(trip))).id,
    bill: async (id) => (await show(id)).bill,
    statement: (driverId) => ok(desk.get(`admin/drivers/${driverId}/statement`)),
    trip: (id, started, ended, more) =>
      desk.onBill(id, "trip", { started: `2030-${started}`, ended: ended && `2030-${ended}`, ...more }),
    byHand: (id, kind, amountPaise) => desk.onBill(id, `${kind}s`, withKey({ amountPaise, method: "upi" })),
    discount: (id, amountPaise, more) =>
      desk.onBill(id, "discounts", withKey({ amountPaise, reason: "Late", ...more })),
    undo: ({ id }, body) => desk.post(`admin/entries/${id}/reversal`, body),
    /** Calls as whoever drives the booking now. */
    async driverOf(id) {
      const path = new URL((await show(id)).jobUrl).pathname.replace("/job", "jobs");
      return { see: () => visitor.get(path), send: (step, body) => visitor.post(`${path}/${step}`, body) };
    },
    /** March's documents, each as "CRN 1 -300 against INV 1". */
    async register() {
      const short = (number) => number.replace(/\/.*\/0*/, " ");
      return (await csv("register")).map(
        ({ number, total, against }) => `${short(number)} ${total}${against && ` against ${short(against)}`}`,
      );
    },
  };
}
