import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import { type Work, workIn } from "../firm/work.ts";
import { lockDriver } from "../fleet/driver-store.ts";
import { type Actor, SYSTEM } from "../platform/actor.ts";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { refusal } from "../platform/refusal.ts";
import { type Amendment, type BookingRow, requireBooking, updateBooking } from "./booking-store.ts";
import { listEarlierDrivers } from "./earlier-driver-store.ts";

/** One transaction on one locked booking. */
export interface BookingWork extends Work {
  actor: Actor;
  /** As it was when the lock was taken, or when it was last amended. */
  booking: BookingRow;
  driver: DriverRecord;
  /** The most that the actor has agreed to send back through Razorpay. Undefined if nobody was asked. */
  refundPaise?: number;
  /** Set on a day of a series that is being changed as a whole. Everyone is then told once, of all the days. */
  quiet?: true;
}

interface Target extends Pick<BookingWork, "actor" | "refundPaise"> {
  id: string;
  /** Another driver whose time is involved. */
  otherDriverId?: number;
}

/** A driver's lock covers their bookings. Taking the locks in order of id rules out a deadlock. */
export async function lockBooking(
  tx: Db,
  deps: Deps,
  { actor, id, otherDriverId, refundPaise }: Target,
): Promise<BookingWork> {
  const seen = await requireBooking(tx, actor, id);
  const earlier = (await listEarlierDrivers(tx, seen)).map(({ driverId }) => driverId);
  const drivers: DriverRecord[] = [];
  for (const each of [...new Set([seen.driverId, otherDriverId ?? seen.driverId, ...earlier])].sort((a, b) => a - b))
    drivers.push(await lockDriver(tx, each));

  const booking = await requireBooking(tx, actor, id);
  const driver = drivers.find((locked) => locked.id === booking.driverId);
  if (!driver || booking.jobVersion !== seen.jobVersion) throw refusal("not_allowed_now.just_changed");
  return { ...(await workIn(tx, deps)), actor, booking, driver, refundPaise };
}

export function withBooking<Result>(
  deps: Deps,
  target: Target,
  change: (work: BookingWork) => Promise<Result>,
): Promise<Result> {
  return deps.db.transaction().execute(async (tx) => change(await lockBooking(tx, deps, target)));
}

/** The work with the booking as it now is. */
export async function reread(work: BookingWork): Promise<BookingWork> {
  return { ...work, booking: await requireBooking(work.tx, SYSTEM, work.booking.id) };
}

export async function amend(work: BookingWork, changes: Amendment): Promise<BookingWork> {
  await updateBooking(work.tx, work.booking.id, { ...changes, updatedAt: work.at });
  return reread(work);
}
