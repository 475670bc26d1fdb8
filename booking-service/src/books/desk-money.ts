// What staff do to a booking's money.

import { OPEN_STATUSES } from "@drivesaathi/shared/booking-status";
import { ENTRY_KINDS } from "@drivesaathi/shared/ledger";
import { formatRupees } from "@drivesaathi/shared/money";
import type { Account } from "@drivesaathi/shared/schemas/account";
import type { Discount, Transfer } from "@drivesaathi/shared/schemas/bill";
import { amend, noteEvent, withBooking } from "../bookings/with-booking.ts";
import type { Deps } from "../deps.ts";
import { documentRefund } from "../documents/issue-documents.ts";
import { lockDriver } from "../drivers/driver-store.ts";
import { forgiveFailedRefunds } from "../payments/refund-store.ts";
import { invalidField, Refusal } from "../refusal.ts";
import { balanceBooks } from "./balance-books.ts";
import { appendEntry, appendReversal, findEntry, isReversible } from "./entry-store.ts";
import { describeMovement, enterRefund, receivePayment } from "./move-money.ts";
import { readBooks } from "./read-books.ts";

/** Keys are a form's or a program's own, so they are kept apart by booking. */
const keyOf = (id: string, kind: string, requestKey: string): string => `${kind} ${id} ${requestKey}`;

function refuseAbove(amountPaise: number, mostPaise: number, what: string): void {
  if (amountPaise <= mostPaise) return;
  throw invalidField(
    "amountPaise",
    mostPaise > 0 ? `Only ${formatRupees(mostPaise)} is ${what}.` : `Nothing is ${what}.`,
  );
}

/** Issues the invoice, and puts the trip on the driver's statement. */
export function closeBill(deps: Deps, staff: Account, id: string, seenTotalPaise: number | undefined): Promise<void> {
  return withBooking(deps, id, { actorId: staff.id }, async (work) => {
    const { status, billClosedAt, totalPaise } = work.booking;
    if (billClosedAt !== null) return;
    if (status !== "completed")
      throw new Refusal("not_allowed_now", "A bill can be closed once its trip is completed.");
    if ((seenTotalPaise ?? totalPaise) !== totalPaise) {
      throw new Refusal(
        "amount_changed",
        `The bill has changed to ${formatRupees(totalPaise)}. Please look at it again.`,
      );
    }
    await noteEvent(work, "billed", formatRupees(totalPaise));
    await balanceBooks(await amend(work, { billClosedAt: work.at, flag: null }));
  });
}

export function recordTransfer(
  deps: Deps,
  staff: Account,
  id: string,
  kind: "payment" | "refund",
  { requestKey, ...transfer }: Transfer,
): Promise<void> {
  const onceKey = keyOf(id, kind, requestKey);
  return withBooking(deps, id, { actorId: staff.id }, async (work) => {
    if (await findEntry(work.tx, { onceKey })) return;
    const { duePaise } = await readBooks(work.tx, work.booking);
    if (kind === "payment") refuseAbove(transfer.amountPaise, duePaise, "due");
    else refuseAbove(transfer.amountPaise, -duePaise, "owed to the customer");
    await (kind === "payment" ? receivePayment : enterRefund)(work, { ...transfer, onceKey });
  });
}

/** Whatever it leaves overpaid is refunded, so this is also how staff refund more than the policy does. */
export function giveDiscount(
  deps: Deps,
  staff: Account,
  id: string,
  { amountPaise, reason, requestKey }: Discount,
): Promise<void> {
  const onceKey = keyOf(id, "discount", requestKey);
  return withBooking(deps, id, { actorId: staff.id }, async (work) => {
    const { tx, booking, actorId, at } = work;
    if (await findEntry(tx, { onceKey })) return;
    if (OPEN_STATUSES.includes(booking.status))
      throw new Refusal("not_allowed_now", "A bill can be reduced once the trip is over or cancelled.");
    refuseAbove(amountPaise, (await readBooks(tx, booking)).totalPaise, "left on the bill");
    await appendEntry(tx, { kind: "discount", amountPaise, reference: reason, onceKey, bookingId: id, actorId, at });
    await noteEvent(work, "discounted", `${formatRupees(amountPaise)}, ${reason}`);
    await balanceBooks(work);
  });
}

export function retryRefunds(deps: Deps, staff: Account, id: string): Promise<void> {
  return withBooking(deps, id, { actorId: staff.id }, async (work) => {
    await forgiveFailedRefunds(work.tx, id);
    await balanceBooks(work);
  });
}

/** Undoes a slip with an opposite entry. Both stay in the books. */
export async function reverseEntry(deps: Deps, staff: Account, id: number): Promise<void> {
  const entry = await findEntry(deps.db, { id });
  if (!entry) throw new Refusal("not_found", "We could not find that entry.");
  if (!isReversible(entry)) throw new Refusal("not_allowed_now", "Only what staff entered by hand can be reversed.");

  if (entry.bookingId === null) {
    return deps.db.transaction().execute(async (tx) => {
      await lockDriver(tx, entry.driverId ?? 0);
      await appendReversal(tx, entry, staff.id, deps.now());
    });
  }
  await withBooking(deps, entry.bookingId, { actorId: staff.id }, async (work) => {
    if (!(await appendReversal(work.tx, entry, staff.id, work.at))) return;
    await noteEvent(work, "reversed", `${ENTRY_KINDS[entry.kind].label} of ${describeMovement(entry)}`);
    if (entry.kind === "payment") await documentRefund(work, entry.amountPaise);
    await balanceBooks(work);
  });
}
