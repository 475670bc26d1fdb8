import type { EarlierDriverCorrection, TripCorrection, TripCosts } from "@drivesaathi/shared/api/schemas/job";
import { can } from "@drivesaathi/shared/domain/permissions";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { driversParts } from "../../billing/ledger/drivers-parts.ts";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import { checkTripTimes, clockInstant } from "../../bookings/trip-times.ts";
import { type BookingWork, withBooking } from "../../bookings/with-booking.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField, refusal } from "../../platform/refusal.ts";
import { refuseIfStale } from "../../platform/version.ts";
import { recordEarlierDriver, recordTrip } from "./record-trip.ts";
import { earlierFactsOf, tripFactsOf } from "./trip-record.ts";

// What staff record or put right about a trip. Saving answers that driver's late costs, whether or not it takes them in.

function refuseUnlessCorrectable({ actor, booking: { status, billClosedAt } }: BookingWork): void {
  if (status !== "confirmed" && status !== "completed")
    throw refusal("not_allowed_now.no_trip", { status: phrase(`status.${status}`) });
  // Changing it now would issue a credit or debit note.
  if (billClosedAt !== null && !can(actor, "finance:manage")) throw refusal("not_permitted.closed_bill");
}

export function correctTrip(
  deps: Deps,
  staff: Staff,
  id: string,
  { started, ended, earlyStartCharged, openedVersion, refundPaise, ...costs }: TripCorrection,
): Promise<void> {
  return withBooking(deps, { actor: staff, id, refundPaise }, async (work) => {
    refuseUnlessCorrectable(work);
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
    if (billClosedAt && tripEndedAt && !ended) throw invalidField("ended", "field.end_on_closed_bill");
    // A trip that is resumed keeps the costs that it had.
    const addsCosts = Object.entries(costs).some(
      ([name, value]) => value && value !== current[name as keyof TripCosts],
    );
    if ((status === "confirmed" || tripEndedAt) && !ended && addsCosts)
      throw invalidField("ended", "field.costs_before_end");
    await recordTrip(work, wanted);
  });
}

export function correctEarlierDriver(
  deps: Deps,
  staff: Staff,
  { bookingId, driverId }: { bookingId: string; driverId: number },
  { openedVersion, refundPaise, ...typed }: EarlierDriverCorrection,
): Promise<void> {
  return withBooking(deps, { actor: staff, id: bookingId, refundPaise }, async (work) => {
    refuseUnlessCorrectable(work);
    const ledger = await readLedger(work.tx, work.booking);
    const driver = ledger.earlierDrivers.find((each) => each.driverId === driverId);
    if (!driver) throw refusal("not_found.earlier_driver");
    const wanted = { ...typed, lateCosts: null };
    refuseIfStale(openedVersion, earlierFactsOf(driver, ledger), wanted);

    const others = driversParts(work.booking, ledger).filter(
      (each) => ![driverId, work.booking.driverId].includes(each.driverId),
    );
    const mostPercent = Math.round(100 * others.reduce((rest, { part }) => rest - part, 1));
    if ((wanted.partPercent ?? 0) > mostPercent)
      throw invalidField("partPercent", "field.part_too_large", { percent: mostPercent });
    await recordEarlierDriver(work, driver, wanted);
  });
}
