import { shortId } from "@drivesaathi/shared/domain/booking-status";
import type { TaxSplit } from "@drivesaathi/shared/domain/gst";
import { splitTax, stateOfGstin } from "@drivesaathi/shared/domain/gst";
import { formatDate, formatTime } from "@drivesaathi/shared/domain/india-time";
import { TRIP_TYPE_LABELS } from "@drivesaathi/shared/domain/tariff";
import { termsOf } from "../../bookings/booking-terms.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { notify } from "../../messages/notify.ts";
import type { Series } from "../../platform/database/money-tables.ts";
import type { Issued, Paper } from "./document-store.ts";
import { insertDocument } from "./document-store.ts";

const TITLES: Record<Series, string> = {
  INV: "Tax Invoice",
  RCT: "Receipt",
  ADV: "Receipt Voucher",
  RFV: "Refund Voucher",
  CRN: "Credit Note",
  DBN: "Debit Note",
};

type Content = Pick<Paper, "lines" | "servicePaise" | "expensesPaise" | "paidPaise" | "advances" | "voids">;
export type Basis = Pick<Paper, "seller" | "buyer"> & { gst: Omit<NonNullable<Paper["gst"]>, keyof TaxSplit> | null };

export function currentBasis({ booking, firm }: BookingWork): Basis {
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

/** One that answers an earlier document takes its parties and its tax from that one, unless it is given others. */
export async function issue(
  work: BookingWork,
  series: Series,
  content: Content,
  original?: Issued,
  basis: Basis | undefined = original,
): Promise<Issued> {
  const { tx, booking, at } = work;
  const { seller, buyer, gst }: Basis = basis ?? currentBasis(work);
  const tax = gst && {
    ...gst,
    ...splitTax(content.servicePaise, gst.percent, stateOfGstin(seller.gstin ?? ""), gst.placeOfSupply),
  };
  const when = `${formatDate(booking.startsAt)}, ${formatTime(booking.startsAt)}`;
  const trip = booking.tripType ? ` (${TRIP_TYPE_LABELS[booking.tripType].toLowerCase()})` : "";
  const paper = {
    ...content,
    title: TITLES[series],
    seller,
    buyer,
    subject: `Hire of a driver for the customer's own car${trip}. Booking ${shortId(booking.id)}, ${when}, with ${booking.driverName}.`,
    gst: tax,
    against: original ? { number: original.number, issuedAt: original.issuedAt } : null,
  };
  const issued = await insertDocument(tx, series, booking.id, paper, at);
  await notify(work, "documentIssued", { ...issued, booking, totalPaise: issued.servicePaise + issued.expensesPaise });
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
