import type { OwnBooking } from "@drivesaathi/shared/schemas/booking";
import type { BookingRow } from "../bookings/booking-store.ts";
import { billingOf } from "../bookings/booking-store.ts";
import type { Deps } from "../deps.ts";
import { listDocuments } from "../documents/document-store.ts";
import { isGatewayOn } from "../payments/razorpay.ts";
import { toEntry } from "./entry-store.ts";
import type { Books } from "./read-books.ts";
import { linesOf, refundIfCancelled, SMALLEST_ONLINE_PAISE } from "./read-books.ts";

type Billed = Pick<OwnBooking, "bill" | "billing" | "cancellationRefundPaise">;

/** The money side of a booking's page. */
export async function showBill({ db, now, settings }: Deps, booking: BookingRow, books: Books): Promise<Billed> {
  const { final, totalPaise, paidPaise, refundingPaise, duePaise, entries } = books;
  const payments = entries.filter(({ method }) => method !== null).map((entry) => toEntry(entry, entries));
  const payableOnline = isGatewayOn(settings) && duePaise >= SMALLEST_ONLINE_PAISE;
  const documents = await listDocuments(db, booking.id);
  return {
    bill: {
      final,
      lines: linesOf(books),
      totalPaise,
      paidPaise,
      refundingPaise,
      duePaise,
      payableOnline,
      payments,
      documents,
    },
    billing: billingOf(booking),
    cancellationRefundPaise: refundIfCancelled(booking, books, now()),
  };
}
