import type { DriverRecord, Flagged } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { isAllowed } from "@drivesaathi/shared/domain/lifecycle";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Amendment, BookingRow } from "../../bookings/booking-store.ts";
import { listToReallot, listUpcoming, passedIdsOf, requireBooking } from "../../bookings/booking-store.ts";
import { listSeriesDriverIds } from "../../bookings/series-store.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { withBooking } from "../../bookings/with-booking.ts";
import { readFirm } from "../../firm/firm-store.ts";
import { lockDriver } from "../../fleet/driver-store.ts";
import { driversToAllot } from "../../fleet/rota/find-drivers.ts";
import { notify } from "../../messages/notify.ts";
import { isDriverTexted } from "../../messages/texts/queue-text.ts";
import { findCustomer } from "../../people/customers/customer-store.ts";
import { SYSTEM } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal, refusal } from "../../platform/refusal.ts";
import { applyTransition } from "../apply-transition.ts";
import { fitsBooking, whoseTrips, wishOf } from "./wish.ts";

/** What changes when a booking goes to another driver. The new version ends the last one's link and code. */
export function jobFor(booking: BookingRow, { id, sharePercent }: DriverRecord): Amendment {
  return { driverId: id, sharePercent, jobVersion: booking.jobVersion + 1, flag: null };
}

/** So that the rota does not offer it to its present driver again. */
export function passedBy(booking: BookingRow): Amendment {
  return { passedJson: JSON.stringify([...new Set([...passedIdsOf(booking), booking.driverId])]) };
}

export function isDriverTaken(error: unknown): boolean {
  return error instanceof Refusal && (error.code === "driver_busy" || error.code === "driver_unavailable");
}

/** Tries a change with each other driver who could do the trip, each in a transaction of its own. Undefined if none can. */
export async function withAnotherDriver<Result>(
  deps: Deps,
  { booking, trip, ...target }: Pick<BookingWork, "actor" | "booking" | "refundPaise"> & { trip: Slot },
  change: (work: BookingWork, next: DriverRecord) => Promise<Result>,
): Promise<Result | undefined> {
  const { db } = deps;
  const city = booking.askedCity ?? "";
  const customer = await findCustomer(db, booking.contactPhone);
  const wish = await wishOf(db, { ...booking, city }, customer, whoseTrips(booking.accountId, booking.contactPhone));
  // A series keeps to the drivers that its customer has met.
  if (booking.seriesId) wish.preferredIds.push(...(await listSeriesDriverIds(db, booking.seriesId)));
  for await (const otherDriverId of driversToAllot(db, await readFirm(db), wish, trip)) {
    if (otherDriverId === booking.driverId || passedIdsOf(booking).includes(otherDriverId)) continue;
    try {
      return await withBooking(deps, { ...target, id: booking.id, otherDriverId }, async (work) => {
        const next = await lockDriver(work.tx, otherDriverId);
        // They may have been edited since they were listed. Taking the hold checks the rest.
        if (!fitsBooking(next, booking)) throw refusal("driver_unavailable", { name: next.name });
        return change(work, next);
      });
    } catch (error) {
      if (!isDriverTaken(error)) throw error;
    }
  }
  return undefined;
}

/** Asks staff to tell whichever driver has not been texted. None has heard of a booking that waits for its payment. */
export async function tellOfNewDriver(work: BookingWork, before: BookingRow): Promise<void> {
  const { booking } = work;
  if (booking.status !== "confirmed") return;
  const firstKnows = before.flag === "declined" || (await isDriverTexted(work, before.driverId));
  if (firstKnows && (await isDriverTexted(work, booking.driverId))) return;
  await notify(work, "allottedAgain", { booking, before: before.driverName, declined: before.flag === "declined" });
}

async function handOn(work: BookingWork, next: DriverRecord): Promise<void> {
  const { booking, driver, at } = work;
  // Someone may have seen to it since it was listed.
  if (!booking.flag || !isAllowed("system", "allotAgain", booking, at)) return;
  const detail = phrase("history.reallotted", { before: driver.name, after: next.name });
  await tellOfNewDriver(await applyTransition(work, "allotAgain", { changes: jobFor(booking, next), detail }), booking);
}

/** Finds other drivers for flagged bookings that asked for any. The price stays. */
export async function allotAgain(deps: Deps, driverId?: number): Promise<void> {
  for (const booking of await listToReallot(deps.db, deps.now(), driverId)) {
    await withAnotherDriver(deps, { actor: SYSTEM, booking, trip: booking }, handOn).catch((error: unknown) => {
      // Its driver was changed at this very moment.
      if (!(error instanceof Refusal)) throw error;
    });
  }
}

/** Call it once a change to a driver has committed, as it locks other drivers. Until then their bookings stay flagged. */
export async function afterFlagging(deps: Deps, flagged: number, ...driverIds: number[]): Promise<Flagged> {
  const { db, now } = deps;
  let left = 0;
  const newDrivers: Flagged["newDrivers"] = [];
  for (const driverId of flagged > 0 ? driverIds : []) {
    const waiting = await listToReallot(db, now(), driverId);
    await allotAgain(deps, driverId);
    // Read afresh, as a worker may have seen to some of them.
    left += (await listUpcoming(db, { driverId }, now())).filter(({ flag }) => flag).length;
    for (const { id } of waiting) {
      const booking = await requireBooking(db, SYSTEM, id);
      if (booking.driverId !== driverId) newDrivers.push({ bookingId: id, driverName: booking.driverName });
    }
  }
  return { flaggedBookings: left, reallottedBookings: Math.max(0, flagged - left), newDrivers };
}
