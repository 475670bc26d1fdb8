import type { Method } from "@drivesaathi/shared/domain/ledger";
import { METHOD_LABELS } from "@drivesaathi/shared/domain/ledger";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { describeRefund } from "@drivesaathi/shared/domain/refund-policy";
import type { Insertable } from "kysely";
import { wantedMoveOf } from "../../bookings/wanted-move.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { amend, noteEvent } from "../../bookings/with-booking.ts";
import { confirmPaid } from "../../dispatch/confirm-paid.ts";
import { makePaidMove } from "../../dispatch/move-booking.ts";
import { lettersToCustomer } from "../../messages/booking-messages.ts";
import { queueMail } from "../../messages/outbox-store.ts";
import type { EntriesTable } from "../../platform/database/money-tables.ts";
import { documentAdvance, documentRefund } from "../documents/vouchers.ts";
import { reportMoneyProblem } from "../razorpay/report-money-problem.ts";
import { balanceLedger } from "./balance-ledger.ts";
import { appendEntry } from "./entry-store.ts";
import { readLedger } from "./read-ledger.ts";

export type Movement = Pick<Insertable<EntriesTable>, "amountPaise" | "reference" | "onceKey" | "driverId"> & {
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

/** What follows from a refund that has been entered. Returns the work with the booking as it now is. */
async function followRefund(work: BookingWork, refund: Movement): Promise<BookingWork> {
  const { entries, refunds, duePaise } = await readLedger(work.tx, work.booking);
  const online = refunds.find(({ gatewayId }) => gatewayId === refund.reference);
  const payments = entries.filter(
    ({ kind, method, reference }) =>
      kind === "payment" && (online ? reference === online.paymentId : method !== "online"),
  );
  await documentRefund(work, refund.amountPaise, payments);

  // Whoever refunded in Razorpay's dashboard did not mean the customer to pay it again.
  const isFromDashboard = refund.method === "online" && online?.id === refund.reference;
  const shortPaise = isFromDashboard && work.booking.status !== "pending" ? Math.min(refund.amountPaise, duePaise) : 0;
  if (shortPaise <= 0) return work;
  const advice = `Take ${formatRupees(shortPaise)} off the bill, or ask the customer to pay it again`;
  await reportMoneyProblem(work, `${formatRupees(refund.amountPaise)} was refunded in Razorpay's dashboard. ${advice}`);
  return amend(work, { uncreditedPaise: work.booking.uncreditedPaise + shortPaise });
}

/** For a refund that has been made, by Razorpay or by hand. */
export async function enterRefund(work: BookingWork, refund: Movement): Promise<void> {
  if (await enter(work, "refund", refund)) await balanceLedger(await followRefund(work, refund));
}

/** Confirms the booking, or makes the move, that was waiting for this much. */
async function doWhatWasPaidFor(work: BookingWork): Promise<BookingWork> {
  const { heldPaise } = await readLedger(work.tx, work.booking);
  const wanted = wantedMoveOf(work.booking);
  if (wanted && heldPaise >= wanted.totalPaise) return makePaidMove(work, wanted);
  return work.booking.payBy !== null && heldPaise >= work.booking.totalPaise ? confirmPaid(work) : work;
}

/** However the money came. A payment that has been entered before changes nothing. */
export async function receivePayment(
  before: BookingWork,
  payment: Movement,
  alreadyRefunded: Movement[] = [],
): Promise<void> {
  const { tx, booking, letterhead, at } = before;
  const { final, duePaise } = await readLedger(tx, booking);
  if (!(await enter(before, "payment", payment))) return;
  for (const refund of alreadyRefunded) await enter(before, "refund", refund);
  let work = await doWhatWasPaidFor(before);

  // Money that settles a bill is no advance.
  const isAdvance = booking.status !== "completed" && !(final && duePaise > 0);
  if (isAdvance) await documentAdvance(work, payment.amountPaise);
  for (const refund of alreadyRefunded) work = await followRefund(work, refund);
  if (isAdvance && work.booking.status === "cancelled" && payment.method === "online") {
    const aboutMoney = describeRefund(payment.amountPaise, payment.amountPaise);
    await queueMail(tx, lettersToCustomer(letterhead, "late-payment", work.booking, aboutMoney), at);
  }
  await balanceLedger(work, booking.status === "confirmed" ? payment.amountPaise : 0);
}
