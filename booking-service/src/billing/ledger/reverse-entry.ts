import type { Account } from "@drivesaathi/shared/api/schemas/account";
import { ENTRY_KINDS } from "@drivesaathi/shared/domain/ledger";
import { isCalledOff } from "../../bookings/booking-store.ts";
import { termsOf } from "../../bookings/booking-terms.ts";
import { amend, type BookingWork, noteEvent, withBooking } from "../../bookings/with-booking.ts";
import { lockDriver } from "../../fleet/driver-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { restoreAdvance, withdrawAdvance } from "../documents/vouchers.ts";
import { findLastSettlement } from "../finance/statement-store.ts";
import { balanceLedger } from "./balance-ledger.ts";
import { appendReversal, type EntryRow, findEntry, isReversible, listBookingEntries, totalOf } from "./entry-store.ts";
import { describeMovement } from "./move-money.ts";
import { readLedger } from "./read-ledger.ts";

/** A cancellation or no-show charge is a share of what had been paid, so it shrinks with a payment that never was. */
async function releaseCharge(work: BookingWork, payment: EntryRow): Promise<BookingWork> {
  const { tx, booking } = work;
  const entries = await listBookingEntries(tx, booking.id);
  const before = entries.filter(({ id }) => id < payment.id);
  const paidTheCharge = totalOf(before, "charge") > totalOf(before, "discount");
  if (!isCalledOff(booking) || paidTheCharge) return work;

  const keptPercent = booking.status === "no_show" ? 100 : 100 - termsOf(booking).lateRefundPercent;
  const keptOf = (paise: number): number => Math.floor((paise * keptPercent) / 100);
  const keptPaise = Math.max(
    0,
    Math.min(booking.keptPaise - keptOf(payment.amountPaise), keptOf(totalOf(entries, "payment"))),
  );
  return amend(work, { keptPaise, flag: keptPaise > 0 ? booking.flag : null });
}

async function reverseOnBill(work: BookingWork, entry: EntryRow): Promise<void> {
  if (!(await appendReversal(work.tx, entry, work.actorId, work.at))) return;
  await noteEvent(work, "reversed", `${ENTRY_KINDS[entry.kind].label} of ${describeMovement(entry)}`);
  if (entry.kind === "payment") await withdrawAdvance(work, entry);
  if (entry.kind === "refund") await restoreAdvance(work, entry, (await readLedger(work.tx, work.booking)).paidPaise);
  await balanceLedger(entry.kind === "payment" ? await releaseCharge(work, entry) : work);
}

function reverseOnStatement({ db, now }: Deps, staff: Account, entry: EntryRow, driverId: number): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockDriver(tx, driverId);
    // A statement is counted from its last settlement, so undoing one before that would change nothing.
    if (entry.kind === "settlement" && ((await findLastSettlement(tx, driverId))?.id ?? 0) > entry.id)
      throw new Refusal("not_allowed_now", "There is a later settlement. Undo that one first.");
    await appendReversal(tx, entry, staff.id, now());
  });
}

/** Undoes a slip with an opposite entry. Both stay in the books. */
export async function reverseEntry(
  deps: Deps,
  staff: Account,
  id: number,
  refundPaise: number | undefined,
): Promise<void> {
  const entry = await findEntry(deps.db, { id });
  if (!entry) throw new Refusal("not_found", "We could not find that entry.");
  if (!isReversible(entry)) throw new Refusal("not_allowed_now", "Only what staff entered by hand can be reversed.");
  if (entry.bookingId === null) return reverseOnStatement(deps, staff, entry, entry.driverId ?? 0);
  await withBooking(deps, entry.bookingId, { actorId: staff.id, refundPaise }, (work) => reverseOnBill(work, entry));
}
