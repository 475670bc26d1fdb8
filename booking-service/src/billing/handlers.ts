import { monthOf } from "@drivesaathi/shared/domain/india-time";
import { requireBooking } from "../bookings/booking-store.ts";
import type { PrintDocument } from "../messages/mail/send-mail.ts";
import type { Actor } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import type { Handlers } from "../platform/http/serve-api.ts";
import { pageOfList } from "../platform/page-of-list.ts";
import { refusal } from "../platform/refusal.ts";
import { writeCsv } from "../platform/write-csv.ts";
import { askToPayAgain, closeBill, giveDiscount, recordRefund, reopenBill, retryRefunds } from "./desk-money.ts";
import { documentsFor } from "./documents/bookings-documents.ts";
import { printOnLetterhead } from "./documents/print-document.ts";
import { listAgedDues } from "./finance/ageing-store.ts";
import { readLockedMonth } from "./finance/books-store.ts";
import { listDues, listMovements, streamDocuments, streamEntries, summariseMonth } from "./finance/finance-store.ts";
import { lockMonth } from "./finance/lock-month.ts";
import { giveAdvance, settleDriver } from "./finance/pay-driver.ts";
import { DOCUMENT_COLUMNS, ENTRY_COLUMNS } from "./finance/registers.ts";
import { listDriverBalances, readStatement } from "./finance/statement-store.ts";
import { exportGstr1 } from "./gstr1/export-gstr1.ts";
import { reverseEntry } from "./ledger/reverse-entry.ts";
import { showMonthEnd } from "./month-end/show-month-end.ts";
import { listPayouts } from "./payouts/payout-store.ts";
import { printSettlement } from "./payouts/print-settlement.ts";
import { exportPayout, showPayout } from "./payouts/read-payout.ts";
import { previewPayout, settleAllDrivers } from "./payouts/settle-all-drivers.ts";
import { openPaymentLink } from "./razorpay/open-payment-link.ts";
import { compileReport, reportColumns } from "./report/compile-report.ts";
import { addCharge, agreePrice, removeCharge } from "./reprice.ts";
import { saveBilling } from "./save-billing.ts";
import { exportTally } from "./tally/export-tally.ts";
import { saveLedgers, withVersion } from "./tally/save-ledgers.ts";
import { readLedgers } from "./tally/tally-store.ts";

async function downloadDocument({ db }: Deps, actor: Actor, bookingId: string, id: number): ReturnType<PrintDocument> {
  const documents = await documentsFor(db, actor, await requireBooking(db, actor, bookingId));
  const document = documents.find((each) => each.id === id);
  if (!document) throw refusal("not_found.document");
  return printOnLetterhead(db, document);
}

export const BILLING_HANDLERS = {
  payOwnBill: (deps, { actor, bookingId }) => openPaymentLink(deps, actor, bookingId),
  payGuestBill: (deps, { actor }) => openPaymentLink(deps, actor, actor.bookingId),
  openPaymentLink: (deps, { actor, bookingId }) => openPaymentLink(deps, actor, bookingId),
  saveOwnBilling: (deps, { actor, bookingId, input }) => saveBilling(deps, actor, bookingId, input),
  saveGuestBilling: (deps, { actor, input }) => saveBilling(deps, actor, actor.bookingId, input),
  saveBilling: (deps, { actor, bookingId, input }) => saveBilling(deps, actor, bookingId, input),
  downloadOwnDocument: (deps, { actor, bookingId, id }) => downloadDocument(deps, actor, bookingId, id),
  downloadGuestDocument: (deps, { actor, id }) => downloadDocument(deps, actor, actor.bookingId, id),
  downloadDocument: (deps, { actor, bookingId, id }) => downloadDocument(deps, actor, bookingId, id),

  agreePrice: (deps, { actor, bookingId, input }) => agreePrice(deps, actor, bookingId, input),
  addCharge: (deps, { actor, bookingId, input }) => addCharge(deps, actor, bookingId, input),
  removeCharge: (deps, { actor, bookingId, id, input }) =>
    removeCharge(deps, actor, { id: bookingId, key: id }, input.refundPaise),
  closeBill: async (deps, { actor, bookingId, input }) => void (await closeBill(deps, actor, bookingId, input)),
  reopenBill: (deps, { actor, bookingId }) => reopenBill(deps, actor, bookingId),
  askToPayAgain: (deps, { actor, bookingId }) => askToPayAgain(deps, actor, bookingId),
  recordRefund: (deps, { actor, bookingId, input }) => recordRefund(deps, actor, bookingId, input),
  giveDiscount: (deps, { actor, bookingId, input }) => giveDiscount(deps, actor, bookingId, input),
  retryRefunds: (deps, { actor, bookingId }) => retryRefunds(deps, actor, bookingId),
  reverseEntry: (deps, { actor, id, input }) => reverseEntry(deps, actor, id, input.refundPaise),

  summariseMonth: ({ db }, { input }) => summariseMonth(db, monthOf(input.month)),
  listMovements: ({ db }, { input }) => listMovements(db, monthOf(input.month), input),
  listDues: ({ db }, { input }) => listDues(db, input),
  listAgedDues: ({ db, now }, { input }) => listAgedDues(db, input, now()),
  showMonthLock: async ({ db }) => ({ lockedMonth: await readLockedMonth(db) }),
  lockMonth: (deps, { actor, input }) => lockMonth(deps, actor, input),
  exportRegister: async ({ db }, { input }) => ({
    content: writeCsv(DOCUMENT_COLUMNS, streamDocuments(db, monthOf(input.month))),
  }),
  exportEntries: async ({ db }, { input }) => ({
    content: writeCsv(ENTRY_COLUMNS, streamEntries(db, monthOf(input.month))),
  }),

  listDriverBalances: ({ db }, { input }) => listDriverBalances(db, input),
  showStatement: ({ db }, { driverId, input }) => readStatement(db, driverId, input),
  giveAdvance: (deps, { actor, driverId, input }) => giveAdvance(deps, actor, driverId, input),
  settleDriver: (deps, { actor, driverId, input }) => settleDriver(deps, actor, driverId, input),
  previewPayout: ({ db }, { input }) => previewPayout(db, input),
  settleAllDrivers: (deps, { actor, input }) => settleAllDrivers(deps, actor, input),
  listPayouts: ({ db }, { input }) => listPayouts(db, input),
  showPayout: ({ db }, { id, input }) => showPayout(db, id, input),
  exportPayout: async ({ db }, { id }) => ({ content: await exportPayout(db, id) }),
  downloadSettlement: ({ db }, { id }) => printSettlement(db, id),

  showMonthEnd: (deps, { input }) => showMonthEnd(deps, monthOf(input.month)),
  exportGstr1: async ({ db }, { input }) => ({ content: await exportGstr1(db, input.month) }),
  exportTally: async ({ db }, { input }) => ({ content: exportTally(db, monthOf(input.month)) }),
  showLedgers: async ({ db }) => withVersion(await readLedgers(db)),
  saveLedgers: async (deps, { actor, input }) => withVersion(await saveLedgers(deps, actor, input)),

  async showReport(deps, { input }) {
    const report = await compileReport(deps, input);
    return { ...report, rows: pageOfList(report.rows, input) };
  },
  exportReport: async (deps, { input }) => ({
    content: writeCsv(reportColumns(input.by), [(await compileReport(deps, input)).rows]),
  }),
} satisfies Partial<Handlers>;
