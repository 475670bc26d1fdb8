import type { Transfer } from "@drivesaathi/shared/api/schemas/bill";
import { refundPhrase } from "@drivesaathi/shared/domain/refund-policy";
import { onceKeyOf, refuseAbove } from "../../billing/desk-money.ts";
import { documentAdvance } from "../../billing/documents/vouchers.ts";
import { balanceLedger } from "../../billing/ledger/balance-ledger.ts";
import { findEntry } from "../../billing/ledger/entry-store.ts";
import { enterMovement, followRefund, type Movement } from "../../billing/ledger/move-money.ts";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import { wantedMoveOf } from "../../bookings/wanted-move.ts";
import { amend, type BookingWork, withBooking } from "../../bookings/with-booking.ts";
import { notify } from "../../messages/notify.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { confirmPaid } from "../confirm-paid.ts";
import { makePaidMove } from "../move-booking.ts";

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
  const { tx, booking } = before;
  const { final, duePaise } = await readLedger(tx, booking);
  if (!(await enterMovement(before, "payment", payment))) return;
  for (const refund of alreadyRefunded) await enterMovement(before, "refund", refund);
  let work = await doWhatWasPaidFor(before);

  // Money that settles a bill is no advance.
  const isAdvance = booking.status !== "completed" && !(final && duePaise > 0);
  if (isAdvance) await documentAdvance(work, payment.amountPaise);
  for (const refund of alreadyRefunded) work = await followRefund(work, refund);
  if (isAdvance && work.booking.status === "cancelled" && payment.method === "online") {
    const aboutMoney = refundPhrase(payment.amountPaise, payment.amountPaise);
    await notify(work, "paidTooLate", { booking: work.booking, aboutMoney });
  }
  await balanceLedger(work, booking.status === "confirmed" ? payment.amountPaise : 0);
}

/** For money that staff have taken outside Razorpay. */
export function recordPayment(
  deps: Deps,
  staff: Staff,
  id: string,
  { requestKey, ...payment }: Transfer,
): Promise<void> {
  const onceKey = onceKeyOf(id, "payment", requestKey);
  return withBooking(deps, { actor: staff, id }, async (work) => {
    if (await findEntry(work.tx, { onceKey })) return;
    if (work.booking.companyId) throw refusal("not_allowed_now.on_credit");
    refuseAbove(payment.amountPaise, (await readLedger(work.tx, work.booking)).duePaise, "due");
    // Or the driver's word for the same payment could be confirmed too.
    const isTheClaim = payment.method === "upi" && payment.amountPaise >= work.booking.upiClaimPaise;
    await receivePayment(isTheClaim ? await amend(work, { upiClaimPaise: 0 }) : work, { ...payment, onceKey });
  });
}
