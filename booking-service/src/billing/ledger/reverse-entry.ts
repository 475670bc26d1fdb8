import { isCalledOff } from "@drivesaathi/shared/domain/booking-status";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { termsOf } from "../../bookings/booking-terms.ts";
import { recordEvent } from "../../bookings/history-store.ts";
import { amend, type BookingWork, withBooking } from "../../bookings/with-booking.ts";
import { logChanges } from "../../firm/change-log-store.ts";
import { lockDriver } from "../../fleet/driver-store.ts";
import { accountIdOf, type Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { restoreAdvance, withdrawAdvance } from "../documents/vouchers.ts";
import { findLastSettlement } from "../finance/statement-store.ts";
import { balanceLedger } from "./balance-ledger.ts";
import { appendReversal, type EntryRow, findEntry, isReversible, listBookingEntries, totalOf } from "./entry-store.ts";
import { amountPhrase, logMoney } from "./log-money.ts";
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

function entryPhrase(entry: EntryRow): Phrase {
  return phrase("history.reversed", { kind: entry.kind, transfer: amountPhrase(entry) });
}

async function reverseOnBill(work: BookingWork, entry: EntryRow): Promise<void> {
  if (!(await appendReversal(work.tx, entry, accountIdOf(work.actor), work.at))) return;
  await recordEvent(work, "reversed", entryPhrase(entry));
  await logMoney(work, phrase("log.reversed"), entryPhrase(entry));
  if (entry.kind === "payment") await withdrawAdvance(work, entry);
  if (entry.kind === "refund") await restoreAdvance(work, entry, (await readLedger(work.tx, work.booking)).paidPaise);
  await balanceLedger(entry.kind === "payment" ? await releaseCharge(work, entry) : work);
}

function reverseOnStatement({ db, now }: Deps, staff: Staff, entry: EntryRow, driverId: number): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { name } = await lockDriver(tx, driverId);
    // A statement is counted from its last settlement, so undoing one before that would change nothing.
    if (entry.kind === "settlement" && ((await findLastSettlement(tx, driverId))?.id ?? 0) > entry.id)
      throw refusal("not_allowed_now.later_settlement");
    if (!(await appendReversal(tx, entry, staff.account.id, now()))) return;
    const summary = phrase("log.statement_undone", { name });
    await logChanges(tx, staff, now(), { topic: "money", summary, details: [entryPhrase(entry)] });
  });
}

/** Undoes a slip with an opposite entry. Both stay in the books. */
export async function reverseEntry(
  deps: Deps,
  staff: Staff,
  id: number,
  refundPaise: number | undefined,
): Promise<void> {
  const entry = await findEntry(deps.db, { id });
  if (!entry) throw refusal("not_found.entry");
  if (!isReversible(entry)) throw refusal("not_allowed_now.irreversible");
  if (entry.bookingId === null) return reverseOnStatement(deps, staff, entry, entry.driverId ?? 0);
  await withBooking(deps, { actor: staff, id: entry.bookingId, refundPaise }, (work) => reverseOnBill(work, entry));
}
