import { termsOf } from "../../bookings/booking-terms.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { type Amounts, type Issued, listNotes, requireDocument } from "../documents/document-store.ts";
import { amountsOf, billedIn, noteDifference } from "../documents/invoices.ts";
import type { Ledger } from "../ledger/read-ledger.ts";
import { addToInvoice } from "./invoice-store.ts";

export interface Billed {
  /** What the documents say that a trip comes to. */
  billedPaise: number;
  taxPercent: number;
}

export const totalIn = ({ servicePaise, expensesPaise }: Amounts): number => servicePaise + expensesPaise;

/** One trip's part of a month's invoice, with the notes since. */
export function standingOf(bookingId: string, invoice: Issued, notes: Issued[]): Amounts {
  const { servicePaise = 0, expensesPaise = 0 } = invoice.duties?.find((duty) => duty.bookingId === bookingId) ?? {};
  return billedIn([
    { ...invoice, servicePaise, expensesPaise },
    ...notes.filter((note) => note.bookingId === bookingId),
  ]);
}

/**
 * A trip on credit is billed only by its month's invoice, and then stays on it. So reopening its bill withdraws nothing,
 * and closing it again brings a note for the difference.
 */
export async function billOnCredit(work: BookingWork, ledger: Ledger): Promise<Billed> {
  const { tx, booking, firm } = work;
  const { id: bookingId, invoiceId } = booking;
  if (!invoiceId) return { billedPaise: 0, taxPercent: firm.gstin ? termsOf(booking).gstPercent : 0 };

  const invoice = await requireDocument(tx, invoiceId);
  const standing = standingOf(bookingId, invoice, await listNotes(tx, { invoiceId, bookingId }));
  const wanted = ledger.final ? amountsOf(ledger) : standing;
  await noteDifference(work, invoice, standing, wanted);
  await addToInvoice(tx, invoiceId, "billedPaise", totalIn(wanted) - totalIn(standing));
  return { billedPaise: totalIn(wanted), taxPercent: invoice.gst?.percent ?? 0 };
}
