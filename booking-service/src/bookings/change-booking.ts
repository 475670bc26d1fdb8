import { type BookingAction, isAllowed, STATUS_LABELS } from "@drivesaathi/shared/booking-status";
import type { Account, Role } from "@drivesaathi/shared/schemas/account";
import type { Booking, BookingEvent } from "@drivesaathi/shared/schemas/booking";
import type { DriverRecord } from "@drivesaathi/shared/schemas/driver-record";
import type { Firm } from "@drivesaathi/shared/schemas/firm";
import type { Updateable } from "kysely";
import type { BookingsTable, Db } from "../database/tables.ts";
import type { Deps } from "../deps.ts";
import { lockDriver } from "../drivers/driver-store.ts";
import { readLetterhead } from "../mail/letterhead.ts";
import { queueMail, withdrawReminder } from "../mail/outbox-store.ts";
import { Refusal } from "../refusal.ts";
import { changeNoticeToFirm, lettersToCustomer, type News } from "./booking-mail.ts";
import { type BookingRow, requireBooking, toBooking, updateBooking } from "./booking-store.ts";
import { recordEvent } from "./history-store.ts";

/** Staff act as customers on their own bookings, and as staff through the admin routes. */
export interface Actor {
  account: Account;
  as: Role;
}

export interface Change {
  action: BookingAction;
  /** Another driver whose time is involved. */
  otherDriverId?: number;
  /** True if the booking is already as this change would leave it, which makes a repeat harmless. */
  isDone: (booking: BookingRow) => boolean;
  apply: (context: { tx: Db; booking: BookingRow; driver: DriverRecord; firm: Firm; at: number }) => Promise<{
    changes: Updateable<BookingsTable>;
    event: BookingEvent["kind"];
    note?: string;
    news?: News;
  }>;
}

function refusalOf({ as }: Actor, action: BookingAction, { status }: BookingRow): Refusal {
  const code = action === "cancel" ? "not_cancellable" : "not_allowed_now";
  if (status !== "confirmed")
    return new Refusal(code, `This booking is marked ${STATUS_LABELS[status]}, so it cannot be changed.`);
  if (as === "staff") return new Refusal(code, "This trip has not started yet.");
  return new Refusal(code, "This trip has already started, so it cannot be changed here. Please contact us.");
}

/** What all changes share: the locks, the rules of status, and one commit for the change, its history and its mail. */
export function changeBooking({ db, now, settings }: Deps, actor: Actor, id: string, change: Change): Promise<Booking> {
  const scope = actor.as === "staff" ? {} : { accountId: actor.account.id };
  return db.transaction().execute(async (tx) => {
    // A driver's lock covers their bookings. Taking the locks in order of id rules out a deadlock.
    const { driverId } = await requireBooking(tx, scope, id);
    const drivers: DriverRecord[] = [];
    for (const each of [...new Set([driverId, change.otherDriverId ?? driverId])].sort((a, b) => a - b))
      drivers.push(await lockDriver(tx, each));
    const booking = await requireBooking(tx, scope, id);
    const driver = drivers.find((locked) => locked.id === booking.driverId);
    if (!driver)
      throw new Refusal("not_allowed_now", "This booking was changed a moment ago. Please look at it again.");
    if (change.isDone(booking)) return toBooking(booking);

    const at = now();
    if (!isAllowed(actor.as, change.action, booking, at)) throw refusalOf(actor, change.action, booking);
    const letterhead = await readLetterhead(tx, settings);
    const { changes, event, note, news } = await change.apply({ tx, booking, driver, firm: letterhead.firm, at });

    await updateBooking(tx, id, { ...changes, revision: booking.revision + 1, updatedAt: at });
    await recordEvent(tx, { bookingId: id, kind: event, note, actorId: actor.account.id, at });
    await withdrawReminder(tx, id);
    const changed = await requireBooking(tx, scope, id);
    if (news) await queueMail(tx, lettersToCustomer(letterhead, news, changed), at);
    if (actor.as === "customer") await queueMail(tx, [changeNoticeToFirm(letterhead, changed)], at);
    return toBooking(changed);
  });
}
