import { financialYear } from "@drivesaathi/shared/domain/gst";
import { DAY_MS, MINUTE_MS, startOfDay, toDateField, toMonthField } from "@drivesaathi/shared/domain/india-time";
import { ENTRY_KINDS } from "@drivesaathi/shared/domain/ledger";
import { english } from "@drivesaathi/shared/i18n/english";
import { sql } from "kysely";
import { insertInvoice } from "../../booking-service/src/billing/companies/invoice-store.ts";
import { monthPaper } from "../../booking-service/src/billing/companies/month-paper.ts";
import { insertReceipt } from "../../booking-service/src/billing/companies/receipt-store.ts";
import { insertDocument } from "../../booking-service/src/billing/documents/document-store.ts";
import { amountsOf } from "../../booking-service/src/billing/documents/invoices.ts";
import { basisFor, paperOf } from "../../booking-service/src/billing/documents/issue-document.ts";
import { storeLockedMonth } from "../../booking-service/src/billing/finance/books-store.ts";
import { insertPayout } from "../../booking-service/src/billing/payouts/payout-store.ts";
import { insertRows } from "./bulk-insert.ts";

/** A month's companies are invoiced, and its drivers settled, this long after its end. */
const CLOSED_AFTER_MS = 5 * DAY_MS;

const sum = (amounts) => amounts.reduce((total, paise) => total + paise, 0);

/** Writes in bulk what `balanceLedger` and the month's end would have. `scale.test.ts` holds it to that. */
export function ledgerWriter({ firm, drivers, companies, now, random }) {
  const balances = new Map();
  const serials = new Map();
  let [entries, bills] = [[], []];

  function enter(kind, amountPaise, at, { bookingId = null, driverId = null, method = null, ...more } = {}) {
    if (amountPaise === 0) return;
    const { reference = "", invoiceId = null, receiptId = null, payoutId = null } = more;
    entries.push({ kind, amountPaise, at, bookingId, driverId, method, reference, invoiceId, receiptId, payoutId });
    if (driverId) balances.set(driverId, (balances.get(driverId) ?? 0) + amountPaise * ENTRY_KINDS[kind].toDriver);
  }

  function closeBill({ booking, ledger, trip }) {
    const { id: bookingId, driverId, billClosedAt: at, totalPaise } = booking;
    const sharePaise = Math.round((ledger.price.farePaise * booking.sharePercent) / (100 + firm.gstPercent));
    enter("share", sharePaise, at, { bookingId, driverId });
    enter("pass_through", booking.tollsPaise, at, { bookingId, driverId });
    if (booking.companyId) return;

    const isCash = trip.payment === "cash";
    const paidAt = at + (isCash ? 0 : trip.daysToPay * DAY_MS);
    enter("charge", totalPaise, at, { bookingId });
    if (paidAt > now) booking.duesStatus = "due";
    else enter("payment", totalPaise, paidAt, { bookingId, method: trip.payment, driverId: isCash ? driverId : null });

    const paper = paperOf("INV", basisFor(firm, { name: booking.contactName, address: null, gstin: null }, firm), {
      ...amountsOf(ledger),
      subject: `Hire of a driver for the customer's own car. Booking ${bookingId.slice(0, 8)}.`,
      lines: ledger.price.lines.map(({ phrase, paise }) => ({ label: english(phrase), paise })),
      paidPaise: paidAt === at ? totalPaise : 0,
    });
    bills.push({ bookingId, json: JSON.stringify(paper), issuedAt: at });
  }

  async function invoice(tx, company, trips, month) {
    const [companyId, issuedAt] = [company.id, month.endsAt - MINUTE_MS];
    const dueAt = startOfDay(issuedAt) + company.creditDays * DAY_MS;
    const named = trips.map(({ booking, ledger }) => ({
      booking: { ...booking, driverName: drivers[booking.driverId - 1].name, companyReference: "" },
      ledger,
    }));
    const { id, number } = await insertDocument(
      tx,
      "MIN",
      { companyId },
      monthPaper(firm, company, named, dueAt),
      issuedAt,
    );
    const totalPaise = sum(trips.map(({ ledger }) => ledger.totalPaise));
    const paidAt = dueAt + random.int(-20, 45) * DAY_MS;
    await insertInvoice(tx, {
      ...{ id, companyId, month: toMonthField(issuedAt), number, trips: trips.length, issuedAt, dueAt, totalPaise },
      ...{ buyerName: company.name, billedPaise: totalPaise, settledPaise: paidAt > now ? 0 : totalPaise },
    });
    for (const { booking } of trips) {
      booking.invoiceId = id;
      enter("charge", booking.totalPaise, issuedAt, { bookingId: booking.id });
    }
    if (paidAt > now) return;

    const tdsPaise = Math.round(totalPaise / 50);
    const paid = { method: "bank", reference: `NEFT ${id}`, amountPaise: totalPaise - tdsPaise, tdsPaise, at: paidAt };
    const filing = { companyId, kind: "payment", receivedOn: toDateField(paidAt), requestKey: number };
    const { id: receiptId } = await insertReceipt(tx, { ...paid, ...filing });
    enter("payment", paid.amountPaise, paidAt, { ...paid, invoiceId: id, receiptId });
    enter("tds", tdsPaise, paidAt, { reference: paid.reference, invoiceId: id, receiptId });
  }

  async function closeMonth(tx, month, closed) {
    const name = toMonthField(month.startsAt);
    const onCredit = closed.filter(({ booking }) => booking.companyId);
    for (const company of companies) {
      const trips = onCredit.filter(({ booking }) => booking.companyId === company.id);
      if (trips.length > 0) await invoice(tx, company, trips, month);
    }
    const at = month.endsAt + CLOSED_AFTER_MS;
    const side = (sign) => [...balances.values()].map((paise) => sign * paise).filter((paise) => paise > 0);
    const [paid, collected] = [side(1), side(-1)];
    const payoutId = await insertPayout(tx, {
      ...{ version: name, reference: `Sample ${name}`, at, settlements: paid.length + collected.length },
      ...{ paid: paid.length, paidPaise: sum(paid), collected: collected.length, collectedPaise: sum(collected) },
    });
    for (const [driverId, paise] of balances) enter("settlement", paise, at, { driverId, payoutId });
    await storeLockedMonth(tx, name);
  }

  return {
    /** Call it before a month's bookings are saved, as it notes their invoices and dues on them. */
    async bill(tx, month, trips) {
      const closed = trips.filter(({ booking }) => booking.billClosedAt);
      for (const each of closed) closeBill(each);
      if (closed.length > 0 && month.endsAt + CLOSED_AFTER_MS < now) await closeMonth(tx, month, closed);
    },
    async save(tx) {
      const documents = bills
        .sort((first, second) => first.issuedAt - second.issuedAt)
        .map((bill) => {
          const year = financialYear(startOfDay(bill.issuedAt));
          serials.set(year, (serials.get(year) ?? 0) + 1);
          return { series: "INV", year, serial: serials.get(year), ...bill };
        });
      await insertRows(tx, "entries", entries);
      await insertRows(tx, "documents", documents);
      [entries, bills] = [[], []];
    },
    async saveBalances(tx) {
      await tx
        .updateTable("bookings")
        .set({ collectablePaise: sql`total_paise` })
        .where("duesStatus", "=", "due")
        .execute();
      for (const [id, balancePaise] of balances)
        await tx.updateTable("drivers").set({ balancePaise }).where("id", "=", id).execute();
    },
  };
}
