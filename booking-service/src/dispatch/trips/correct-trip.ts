import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { EarlierDriverCorrection, TripCorrection, TripCosts } from "@drivesaathi/shared/api/schemas/job";
import { STATUS_LABELS } from "@drivesaathi/shared/domain/booking-status";
import { driversParts } from "../../billing/ledger/drivers-parts.ts";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { checkTripTimes, clockInstant } from "../../bookings/trip-times.ts";
import { withBooking } from "../../bookings/with-booking.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField, Refusal } from "../../platform/refusal.ts";
import { refuseIfStale } from "../../platform/version.ts";
import { recordEarlierDriver, recordTrip } from "./record-trip.ts";
import { earlierFactsOf, tripFactsOf } from "./trip-record.ts";

// What staff record or put right about a trip. Saving answers that driver's late costs, whether or not it takes them in.

function requireTrip({ status }: BookingRow): void {
  if (status !== "confirmed" && status !== "completed")
    throw new Refusal("not_allowed_now", `This booking is marked ${STATUS_LABELS[status]}, so it has no trip.`);
}

export function correctTrip(
  deps: Deps,
  staff: Account,
  id: string,
  { started, ended, earlyStartCharged, openedVersion, refundPaise, ...costs }: TripCorrection,
): Promise<void> {
  return withBooking(deps, id, { actorId: staff.id, refundPaise }, async (work) => {
    requireTrip(work.booking);
    const { status, tripEndedAt, billClosedAt } = work.booking;
    const current = tripFactsOf(work.booking, await readLedger(work.tx, work.booking));
    const wanted = {
      ...costs,
      lateCosts: null,
      tripStartedAt: clockInstant(started),
      tripEndedAt: clockInstant(ended),
      earlyStartCharged: earlyStartCharged ?? current.earlyStartCharged,
    };
    refuseIfStale(openedVersion, current, wanted);

    checkTripTimes(work, wanted);
    if (billClosedAt && tripEndedAt && !ended)
      throw invalidField("ended", "The bill is closed, so the trip needs an end.");
    // A trip that is resumed keeps the costs that it had.
    const addsCosts = Object.entries(costs).some(
      ([name, value]) => value && value !== current[name as keyof TripCosts],
    );
    if ((status === "confirmed" || tripEndedAt) && !ended && addsCosts)
      throw invalidField("ended", "Costs are entered once the trip has ended.");
    await recordTrip(work, wanted);
  });
}

export function correctEarlierDriver(
  deps: Deps,
  staff: Account,
  { bookingId, driverId }: { bookingId: string; driverId: number },
  { openedVersion, refundPaise, ...typed }: EarlierDriverCorrection,
): Promise<void> {
  return withBooking(deps, bookingId, { actorId: staff.id, refundPaise }, async (work) => {
    requireTrip(work.booking);
    const books = await readLedger(work.tx, work.booking);
    const driver = books.earlierDrivers.find((each) => each.driverId === driverId);
    if (!driver) throw new Refusal("not_found", "That driver did not hand this trip over.");
    const wanted = { ...typed, lateCosts: null };
    refuseIfStale(openedVersion, earlierFactsOf(driver, books), wanted);

    const others = driversParts(work.booking, books).filter(
      (each) => ![driverId, work.booking.driverId].includes(each.driverId),
    );
    const mostPercent = Math.round(100 * others.reduce((rest, { part }) => rest - part, 1));
    if ((wanted.partPercent ?? 0) > mostPercent)
      throw invalidField("partPercent", `The other drivers leave ${mostPercent}%.`);
    await recordEarlierDriver(work, driver, wanted);
  });
}
