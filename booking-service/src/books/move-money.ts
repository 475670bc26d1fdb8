import { OPEN_STATUSES } from "@drivesaathi/shared/booking-status";
import type { Method } from "@drivesaathi/shared/ledger";
import { METHOD_LABELS } from "@drivesaathi/shared/ledger";
import { formatRupees } from "@drivesaathi/shared/money";
import { describeRefund } from "@drivesaathi/shared/refund-policy";
import type { Insertable } from "kysely";
import { lettersToCustomer } from "../bookings/booking-mail.ts";
import { confirmPaid } from "../bookings/confirm-paid.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { noteEvent } from "../bookings/with-booking.ts";
import type { EntriesTable } from "../database/money-tables.ts";
import { documentAdvance, documentRefund } from "../documents/issue-documents.ts";
import { queueMail } from "../mail/outbox-store.ts";
import { balanceBooks } from "./balance-books.ts";
import { appendEntry } from "./entry-store.ts";
import { readBooks } from "./read-books.ts";

type Movement = Pick<Insertable<EntriesTable>, "amountPaise" | "reference" | "onceKey" | "driverId"> & {
  method: Method;
};

export function describeMovement({ amountPaise, method }: { amountPaise: number; method: Method | null }): string {
  return `${formatRupees(amountPaise)}${method ? ` (${METHOD_LABELS[method]})` : ""}`;
}

async function enter(work: BookingWork, kind: "payment" | "refund", movement: Movement): Promise<boolean> {
  const { tx, booking, actorId, at } = work;
  if (!(await appendEntry(tx, { ...movement, kind, bookingId: booking.id, actorId, at }))) return false;
  await noteEvent(work, kind === "payment" ? "paid" : "refunded", describeMovement(movement));
  return true;
}

/** However the money came. A payment that has been entered before changes nothing. */
export async function receivePayment(before: BookingWork, payment: Movement): Promise<void> {
  if (!(await enter(before, "payment", payment))) return;
  const { tx, booking, letterhead, at } = before;

  const isAwaited = booking.payBy !== null && (await readBooks(tx, booking)).heldPaise >= booking.totalPaise;
  const work = isAwaited ? await confirmPaid(before) : before;
  const isCancelled = work.booking.status === "cancelled";
  if (isCancelled || OPEN_STATUSES.includes(work.booking.status)) await documentAdvance(work, payment.amountPaise);
  if (isCancelled && payment.method === "online") {
    const aboutMoney = describeRefund(payment.amountPaise, payment.amountPaise);
    await queueMail(tx, lettersToCustomer(letterhead, "late-payment", work.booking, aboutMoney), at);
  }
  await balanceBooks(work);
}

/** For a refund that has been made, by Razorpay or by hand. */
export async function enterRefund(work: BookingWork, refund: Movement): Promise<void> {
  if (!(await enter(work, "refund", refund))) return;
  await documentRefund(work, refund.amountPaise);
  await balanceBooks(work);
}
