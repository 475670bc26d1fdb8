import { shortId } from "@drivesaathi/shared/booking-status";
import type { TaxSplit } from "@drivesaathi/shared/gst";
import { splitTax, stateOfGstin } from "@drivesaathi/shared/gst";
import { formatDate, formatTime } from "@drivesaathi/shared/india-time";
import { documentLetters } from "../bookings/booking-mail.ts";
import { termsOf } from "../bookings/booking-terms.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import type { Books } from "../books/read-books.ts";
import { linesOf } from "../books/read-books.ts";
import type { Series } from "../database/money-tables.ts";
import { queueMail } from "../mail/outbox-store.ts";
import type { Issued, Paper } from "./document-store.ts";
import { insertDocument, listDocuments } from "./document-store.ts";

const TITLES: Record<Series, string> = {
  INV: "Tax Invoice",
  RCT: "Receipt",
  ADV: "Receipt Voucher",
  RFV: "Refund Voucher",
  CRN: "Credit Note",
  DBN: "Debit Note",
};

type Content = Pick<Paper, "lines" | "servicePaise" | "expensesPaise" | "paidPaise">;
type Basis = Pick<Paper, "seller" | "buyer"> & { gst: Omit<NonNullable<Paper["gst"]>, keyof TaxSplit> | null };

function currentBasis({ booking, letterhead: { firm } }: BookingWork): Basis {
  const { gstPercent: percent, sac } = termsOf(booking);
  const { billingGstin, billingState } = booking;
  return {
    seller: {
      name: firm.legalName || firm.brand,
      address: firm.address,
      gstin: firm.gstin,
      contact: [firm.phone, firm.email].filter(Boolean).join("  ·  "),
    },
    buyer: { name: booking.billingName ?? booking.contactName, address: booking.billingAddress, gstin: billingGstin },
    gst: firm.gstin
      ? {
          sac,
          percent,
          placeOfSupply: billingGstin ? stateOfGstin(billingGstin) : (billingState ?? stateOfGstin(firm.gstin)),
        }
      : null,
  };
}

/** One that answers an earlier document takes its parties and its tax from that one. */
async function issue(work: BookingWork, series: Series, content: Content, original?: Issued): Promise<Issued> {
  const { tx, booking, letterhead, at } = work;
  const { seller, buyer, gst }: Basis = original ?? currentBasis(work);
  const tax = gst && {
    ...gst,
    ...splitTax(content.servicePaise, gst.percent, stateOfGstin(seller.gstin ?? ""), gst.placeOfSupply),
  };
  const when = `${formatDate(booking.startsAt)}, ${formatTime(booking.startsAt)}`;
  const paper = {
    ...content,
    title: TITLES[series],
    seller,
    buyer,
    subject: `Hire of a driver for the customer's own car. Booking ${shortId(booking.id)}, ${when}, with ${booking.driverName}.`,
    gst: tax,
    against: original ? { number: original.number, issuedAt: original.issuedAt } : null,
  };
  const issued = await insertDocument(tx, series, booking.id, paper, at);
  await queueMail(tx, documentLetters(letterhead, booking, issued), at);
  return issued;
}

const isBill = ({ series }: Issued): boolean => series === "INV" || series === "RCT";

function sumIn(documents: Issued[], part: "servicePaise" | "expensesPaise", ...series: Series[]): number {
  return documents.reduce((sum, each) => sum + (series.includes(each.series) ? each[part] : 0), 0);
}

function oneLine(label: string, paise: number): Content {
  return { lines: [{ label, paise }], servicePaise: paise, expensesPaise: 0 };
}

/** The invoice or receipt the first time, and after that a note for any difference. Returns the first. */
export async function documentBill(work: BookingWork, books: Books): Promise<Issued | undefined> {
  const expensesPaise = Math.min(books.price.expensesPaise, books.totalPaise);
  const wanted = { servicePaise: books.totalPaise - expensesPaise, expensesPaise };
  const documents = await listDocuments(work.tx, work.booking.id);
  const original = documents.find(isBill);
  if (!original) {
    const content = { ...wanted, lines: linesOf(books), paidPaise: books.heldPaise };
    return books.totalPaise > 0 ? issue(work, work.letterhead.firm.gstin ? "INV" : "RCT", content) : undefined;
  }

  const change = (part: keyof typeof wanted): number =>
    wanted[part] - sumIn(documents, part, original.series, "DBN") + sumIn(documents, part, "CRN");
  for (const [series, sign, label] of [
    ["DBN", 1, "Addition to"],
    ["CRN", -1, "Reduction in"],
  ] as const) {
    const note = {
      servicePaise: Math.max(0, sign * change("servicePaise")),
      expensesPaise: Math.max(0, sign * change("expensesPaise")),
    };
    const lines = [
      { label: `${label} the charges`, paise: note.servicePaise },
      { label: `${label} tolls and parking`, paise: note.expensesPaise },
    ].filter(({ paise }) => paise > 0);
    if (lines.length > 0) await issue(work, series, { ...note, lines }, original);
  }
  return original;
}

export async function documentAdvance(work: BookingWork, paise: number): Promise<void> {
  await issue(work, "ADV", oneLine("Advance received", paise));
}

/** Only for an advance that no invoice has taken up. Money back on an invoice has its credit note. */
export async function documentRefund(work: BookingWork, paise: number): Promise<void> {
  const documents = await listDocuments(work.tx, work.booking.id);
  const unbilledPaise =
    sumIn(documents, "servicePaise", "ADV") -
    sumIn(documents, "servicePaise", "RFV", "INV", "RCT") -
    sumIn(documents, "expensesPaise", "INV", "RCT");
  if (unbilledPaise <= 0) return;
  const voucher = documents.findLast(({ series }) => series === "ADV");
  await issue(work, "RFV", oneLine("Advance refunded", Math.min(paise, unbilledPaise)), voucher);
}
