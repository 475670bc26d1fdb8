import type { BookingEvent } from "@drivesaathi/shared/api/schemas/booking";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Updateable } from "kysely";
import { lockDriver } from "../fleet/driver-store.ts";
import type { Letterhead } from "../messages/letterhead.ts";
import { readLetterhead } from "../messages/letterhead.ts";
import type { BookingsTable, Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { Refusal } from "../platform/refusal.ts";
import type { BookingRow, Scope } from "./booking-store.ts";
import { requireBooking, updateBooking } from "./booking-store.ts";
import { listEarlierDrivers } from "./earlier-driver-store.ts";
import { recordEvent } from "./history-store.ts";

/** One transaction on one locked booking. */
export interface BookingWork {
  tx: Db;
  /** As it was when the lock was taken. */
  booking: BookingRow;
  driver: DriverRecord;
  letterhead: Letterhead;
  at: number;
  /** Null for the driver, a guest, Razorpay and the clock. */
  actorId: string | null;
  /** The most that the actor has agreed to send back through Razorpay. Undefined if nobody was asked. */
  refundPaise?: number;
}

export interface Reach extends Scope {
  actorId?: string;
  /** Another driver whose time is involved. */
  otherDriverId?: number;
  refundPaise?: number;
}

export function withBooking<Result>(
  { db, now, settings }: Deps,
  id: string,
  { actorId, otherDriverId, refundPaise, ...scope }: Reach,
  work: (context: BookingWork) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (tx) => {
    // A driver's lock covers their bookings. Taking the locks in order of id rules out a deadlock.
    const seen = await requireBooking(tx, scope, id);
    const earlier = (await listEarlierDrivers(tx, seen)).map(({ driverId }) => driverId);
    const drivers: DriverRecord[] = [];
    for (const each of [...new Set([seen.driverId, otherDriverId ?? seen.driverId, ...earlier])].sort((a, b) => a - b))
      drivers.push(await lockDriver(tx, each));

    const booking = await requireBooking(tx, scope, id);
    const driver = drivers.find((locked) => locked.id === booking.driverId);
    if (!driver || booking.jobVersion !== seen.jobVersion)
      throw new Refusal("not_allowed_now", "This booking was changed a moment ago. Please look at it again.");
    return work({
      tx,
      booking,
      driver,
      letterhead: await readLetterhead(tx, settings),
      at: now(),
      actorId: actorId ?? null,
      refundPaise,
    });
  });
}

/** Adds a line to the booking's history. */
export function noteEvent(
  { tx, booking, actorId, at }: BookingWork,
  kind: BookingEvent["kind"],
  note?: string,
): Promise<void> {
  return recordEvent(tx, { bookingId: booking.id, kind, note, actorId, at });
}

/** Saves changes, and returns the work with the booking as it now is. */
export async function amend(work: BookingWork, changes: Updateable<BookingsTable>): Promise<BookingWork> {
  await updateBooking(work.tx, work.booking.id, { ...changes, updatedAt: work.at });
  return { ...work, booking: await requireBooking(work.tx, {}, work.booking.id) };
}
