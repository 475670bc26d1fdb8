import type { BookingWork } from "../../bookings/with-booking.ts";
import type { EntryRow } from "../ledger/entry-store.ts";
import { type Issued, listDocuments, type PrintedLine } from "./document-store.ts";
import { type Basis, currentBasis, currentBill, issue, sumIn } from "./issue-document.ts";

// A receipt voucher for each advance, and a refund voucher against it for whatever goes back.

function issueVoucher(
  work: BookingWork,
  series: "ADV" | "RFV",
  line: PrintedLine,
  original?: Issued,
  basis?: Basis,
): Promise<Issued> {
  return issue(work, series, { lines: [line], servicePaise: line.paise, expensesPaise: 0 }, original, basis);
}

function onVouchers(documents: Issued[]): number {
  return sumIn(documents, "servicePaise", "ADV") - sumIn(documents, "servicePaise", "RFV");
}

/** The vouchers issued with these entries, and all that have answered them since. */
function vouchersFor(entries: EntryRow[], documents: Issued[]): Issued[] {
  const found: Issued[] = [];
  for (const document of documents) {
    const { series, issuedAt, servicePaise, against } = document;
    const isOwn =
      series === "ADV" && entries.some(({ at, amountPaise }) => at === issuedAt && amountPaise === servicePaise);
    if (isOwn || found.some(({ number }) => number === against?.number)) found.push(document);
  }
  return found;
}

/** Spreads an amount over the receipt vouchers that have some left: `first`, and then the newest. */
function spread(paise: number, documents: Issued[], first: Issued[] = []): { voucher: Issued; paise: number }[] {
  let restPaise = Math.min(paise, onVouchers(documents));
  return [...new Set([...first.toReversed(), ...documents.toReversed()])].flatMap((voucher) => {
    if (voucher.series !== "ADV") return [];
    const answers = documents.filter(({ against }) => against?.number === voucher.number);
    const share = Math.min(restPaise, voucher.servicePaise - sumIn(answers, "servicePaise", "RFV"));
    if (share <= 0) return [];
    restPaise -= share;
    return { voucher, paise: share };
  });
}

export async function documentAdvance(work: BookingWork, paise: number): Promise<void> {
  await issueVoucher(work, "ADV", { label: "Advance received", paise });
}

/** Only for an advance that no invoice has taken up. Money back on an invoice has its credit note. */
export async function documentRefund(work: BookingWork, refundPaise: number, payments: EntryRow[]): Promise<void> {
  const documents = await listDocuments(work.tx, work.booking.id);
  const bill = currentBill(documents);
  const unbilledPaise = onVouchers(documents) - (bill ? bill.servicePaise + bill.expensesPaise : 0);
  for (const { voucher, paise } of spread(
    Math.min(refundPaise, unbilledPaise),
    documents,
    vouchersFor(payments, documents),
  ))
    await issueVoucher(work, "RFV", { label: "Advance refunded", paise }, voucher);
}

/** For a payment entered by mistake. Its voucher goes whole, whatever an invoice has taken up. */
export async function withdrawAdvance(work: BookingWork, payment: EntryRow): Promise<void> {
  const documents = await listDocuments(work.tx, work.booking.id);
  for (const { voucher, paise } of spread(payment.amountPaise, vouchersFor([payment], documents)))
    await issueVoucher(work, "RFV", { label: "Withdrawn: this advance was entered by mistake", paise }, voucher);
}

/** For a refund entered by mistake. `paidPaise` is what the firm holds now that it is undone. */
export async function restoreAdvance(work: BookingWork, refund: EntryRow, paidPaise: number): Promise<void> {
  const documents = await listDocuments(work.tx, work.booking.id);
  let restPaise = Math.min(refund.amountPaise, paidPaise - onVouchers(documents));
  for (const voucher of documents.filter(({ series, issuedAt }) => series === "RFV" && issuedAt === refund.at)) {
    const paise = Math.min(restPaise, voucher.servicePaise);
    if (paise <= 0) return;
    await issueVoucher(work, "ADV", { label: "Advance still held: its refund was entered by mistake", paise }, voucher);
    restPaise -= paise;
  }
}

/**
 * Returns the receipt vouchers that a new invoice takes up. One whose GSTIN or tax is not the invoice's is first
 * withdrawn and issued again, or its tax would stay with the wrong state.
 */
export async function alignAdvances(work: BookingWork, documents: Issued[]): Promise<Issued[]> {
  const taxOf = ({ seller, buyer, gst }: Basis): string =>
    [seller.gstin, buyer.gstin, gst?.placeOfSupply, gst?.percent].join();
  const basis = currentBasis(work);
  const advances: Issued[] = [];
  for (const { voucher, paise } of spread(Infinity, documents).toReversed()) {
    if (taxOf(voucher) === taxOf(basis)) {
      advances.push(voucher);
      continue;
    }
    await issueVoucher(work, "RFV", { label: "Withdrawn, to be issued again with new tax details", paise }, voucher);
    advances.push(await issueVoucher(work, "ADV", { label: "Advance received", paise }, voucher, basis));
  }
  return advances;
}
