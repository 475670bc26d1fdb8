import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import type { TaxSplit } from "@drivesaathi/shared/domain/gst";
import { splitTax, stateOfGstin } from "@drivesaathi/shared/domain/gst";
import { formatDate, formatTime } from "@drivesaathi/shared/domain/india-time";
import { TRIP_TYPE_LABELS } from "@drivesaathi/shared/domain/tariff";
import { termsOf } from "../../bookings/booking-terms.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { notify } from "../../messages/notify.ts";
import { requireCompany } from "../../people/companies/company-store.ts";
import type { Series } from "../../platform/database/money-tables.ts";
import type { Issued, Paper, Party } from "./document-store.ts";
import { insertDocument } from "./document-store.ts";

const TITLES: Record<Series, string> = {
  INV: "Tax Invoice",
  MIN: "Tax Invoice",
  RCT: "Receipt",
  ADV: "Receipt Voucher",
  RFV: "Refund Voucher",
  CRN: "Credit Note",
  DBN: "Debit Note",
};

type Content = Pick<
  Paper,
  "lines" | "servicePaise" | "expensesPaise" | "paidPaise" | "advances" | "voids" | "duties" | "dueAt"
>;
export type Basis = Pick<Paper, "seller" | "buyer"> & { gst: Omit<NonNullable<Paper["gst"]>, keyof TaxSplit> | null };

export function currentBasis({ booking, firm }: BookingWork): Basis {
  const { billingName, contactName, billingAddress: address, billingGstin: gstin, billingState: state } = booking;
  return basisFor(firm, { name: billingName ?? contactName, address, gstin, state }, termsOf(booking));
}

export function basisFor(
  firm: Firm,
  { name, address, gstin, state }: Party & { state: string | null },
  { gstPercent: percent, sac }: Pick<Firm, "gstPercent" | "sac">,
): Basis {
  return {
    seller: {
      name: firm.legalName || firm.brand,
      address: firm.address,
      gstin: firm.gstin,
      contact: [firm.phone, firm.email].filter(Boolean).join("  ·  "),
    },
    buyer: { name, address, gstin },
    gst: firm.gstin
      ? {
          sac,
          percent,
          placeOfSupply: gstin ? stateOfGstin(gstin) : (state ?? stateOfGstin(firm.gstin)),
        }
      : null,
  };
}

export function paperOf(
  series: Series,
  { seller, buyer, gst }: Basis,
  content: Content & Pick<Paper, "subject">,
  original?: Issued,
): Paper {
  return {
    ...content,
    title: series === "MIN" && !gst ? "Invoice" : TITLES[series],
    seller,
    buyer,
    gst: gst && {
      ...gst,
      ...splitTax(content.servicePaise, gst.percent, stateOfGstin(seller.gstin ?? ""), gst.placeOfSupply),
    },
    against: original ? { number: original.number, issuedAt: original.issuedAt } : null,
  };
}

/** One that answers an earlier document takes its parties and its tax from that one, unless it is given others. */
export async function issue(
  work: BookingWork,
  series: Series,
  content: Content,
  original?: Issued,
  basis: Basis | undefined = original,
): Promise<Issued> {
  const { tx, booking, at } = work;
  const when = `${formatDate(booking.startsAt)}, ${formatTime(booking.startsAt)}`;
  const trip = booking.tripType ? ` (${TRIP_TYPE_LABELS[booking.tripType].toLowerCase()})` : "";
  const subject = `Hire of a driver for the customer's own car${trip}. Booking ${shortId(booking.id)}, ${when}, with ${booking.driverName}.`;
  const paper = paperOf(series, basis ?? currentBasis(work), { ...content, subject }, original);
  const companyId = original?.companyId;
  const issued = await insertDocument(
    tx,
    series,
    { bookingId: booking.id, ...(companyId && { companyId, invoiceId: original.id }) },
    paper,
    at,
  );
  const facts = { ...issued, booking, totalPaise: issued.servicePaise + issued.expensesPaise };
  if (companyId)
    await notify(work, "companyDocumentIssued", { ...facts, company: await requireCompany(tx, companyId) });
  else await notify(work, "documentIssued", facts);
  return issued;
}

export function sumIn(documents: Issued[], part: "servicePaise" | "expensesPaise", ...series: Series[]): number {
  return documents.reduce((sum, each) => sum + (series.includes(each.series) ? each[part] : 0), 0);
}

/** The booking's invoice or receipt, unless it has been withdrawn. */
export function currentBill(documents: Issued[]): Issued | undefined {
  const last = documents.findLast(({ series, voids }) => series === "INV" || series === "RCT" || voids);
  return last?.voids ? undefined : last;
}
