import type { Account, Role } from "@drivesaathi/shared/api/schemas/account";
import type { Booking, BookingEvent } from "@drivesaathi/shared/api/schemas/booking";
import type { BookingAction } from "@drivesaathi/shared/domain/booking-status";
import { isAllowed, STATUS_LABELS } from "@drivesaathi/shared/domain/booking-status";
import type { Updateable } from "kysely";
import { balanceLedger } from "../billing/ledger/balance-ledger.ts";
import type { BookingRow } from "../bookings/booking-store.ts";
import { planOf, requireBooking, toBooking } from "../bookings/booking-store.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { amend, noteEvent, type Reach, withBooking } from "../bookings/with-booking.ts";
import type { News } from "../messages/booking-messages.ts";
import { changeNoticeToFirm, lettersToCustomer } from "../messages/booking-messages.ts";
import { queueMail, withdrawReminder } from "../messages/outbox-store.ts";
import type { BookingsTable } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { Refusal } from "../platform/refusal.ts";
import { refuseIfStale } from "../platform/version.ts";

/** Staff act as customers on their own bookings, and as staff through the admin routes. */
export interface Actor {
  account: Account;
  as: Role;
}

export interface Change {
  action: BookingAction;
  otherDriverId?: number;
  /** The booking's `version` when the form was opened. */
  openedVersion?: string;
  refundPaise?: number;
  /** True if the booking is already as this change would leave it, which makes a repeat harmless. */
  isDone: (booking: BookingRow) => boolean;
  apply: (work: BookingWork) => Promise<{
    changes: Updateable<BookingsTable>;
    event: BookingEvent["kind"];
    note?: string;
    news?: News;
    /** What the customer's mail says about money. */
    aboutMoney?: string;
  }>;
}

function refusalOf(as: Role, action: BookingAction, { status }: BookingRow): Refusal {
  const code = action === "cancel" ? "not_cancellable" : "not_allowed_now";
  if (status !== "confirmed")
    return new Refusal(code, `This booking is marked ${STATUS_LABELS[status]}, so it cannot be changed.`);
  if (as === "staff") return new Refusal(code, "This trip has not started yet.");
  return new Refusal(code, "This trip has already started, so it cannot be changed here. Please contact us.");
}

/** What all changes share: the rules of status, and one commit for the change, its history, its money and its mail. */
export async function applyChange(work: BookingWork, by: Role, change: Change): Promise<Booking> {
  const { tx, booking, letterhead, at } = work;
  if (change.isDone(booking)) return toBooking(booking);
  if (!isAllowed(by, change.action, booking, at)) throw refusalOf(by, change.action, booking);
  refuseIfStale(change.openedVersion, planOf(booking));

  const { changes, event, note, news, aboutMoney } = await change.apply(work);
  const changed = await amend(work, { wantedMoveJson: null, ...changes, revision: booking.revision + 1 });
  await noteEvent(work, event, note);
  await withdrawReminder(tx, booking.id);
  // Nobody has been told of a booking that was still waiting for its payment.
  if (booking.status !== "pending") {
    if (news) await queueMail(tx, lettersToCustomer(letterhead, news, changed.booking, aboutMoney), at);
    if (by === "customer") await queueMail(tx, [changeNoticeToFirm(letterhead, changed.booking)], at);
  }
  await balanceLedger(changed);
  return toBooking(await requireBooking(tx, {}, booking.id));
}

export function reachOf({ account, as }: Actor): Reach {
  return { actorId: account.id, accountId: as === "staff" ? undefined : account.id };
}

export function changeBooking(deps: Deps, actor: Actor, id: string, change: Change): Promise<Booking> {
  const reach = { ...reachOf(actor), otherDriverId: change.otherDriverId, refundPaise: change.refundPaise };
  return withBooking(deps, id, reach, (work) => applyChange(work, actor.as, change));
}
