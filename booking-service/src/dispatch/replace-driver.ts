import type { Booking, Replacement } from "@drivesaathi/shared/api/schemas/booking";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { ListQuery, Page } from "@drivesaathi/shared/api/schemas/paging";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type BookingRow, requireBooking, toBooking } from "../bookings/booking-store.ts";
import { deleteEarlierDriver, insertEarlierDriver, listEarlierDrivers } from "../bookings/earlier-driver-store.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { withBooking } from "../bookings/with-booking.ts";
import { readFirm } from "../firm/firm-store.ts";
import { requireDriver } from "../fleet/driver-store.ts";
import { listReplacements } from "../fleet/search-store.ts";
import { stillToDrive } from "../fleet/time/hold-trip.ts";
import { withTravelGap } from "../fleet/time/obstacles.ts";
import { barredIdsOf, findCustomer } from "../people/customers/customer-store.ts";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { pick } from "../platform/pick.ts";
import { refuseOtherCity } from "../platform/staff-cities.ts";
import { jobFor } from "./allotment/allot-again.ts";
import { fitsBooking, refuseIfBarred } from "./allotment/wish.ts";
import { applyTransition, refuseUnlessAllowed } from "./apply-transition.ts";

export async function findReplacements(
  { db, now }: Deps,
  staff: Staff,
  id: string,
  query: ListQuery,
): Promise<Page<DriverRecord>> {
  const booking = await requireBooking(db, staff, id);
  const trip = stillToDrive(booking, now());
  const original = await requireDriver(db, booking.driverId, { evenRetired: true });
  // What the booking does not say about the trip, its driver stands in for.
  const needed = {
    ...original,
    city: booking.askedCity ?? original.city,
    gearboxes: booking.gearbox ? [booking.gearbox] : original.gearboxes,
    vehicleTypes: booking.vehicleType ? [booking.vehicleType] : original.vehicleTypes,
  };
  const barredIds = barredIdsOf(await findCustomer(db, booking.contactPhone));
  return listReplacements(db, needed, { trip, held: withTravelGap(trip, await readFirm(db)) }, barredIds, query);
}

/**
 * A driver who is replaced after the start keeps their time and their costs. With no start recorded they may never
 * have come, so they have no time until staff give them a part. Returns the costs that the next driver begins with.
 */
async function handOver(
  { tx, booking, at }: BookingWork,
  nextId: number,
): Promise<Pick<BookingRow, "tollsPaise" | "parkingPaise" | "lateCosts">> {
  const earlier = await listEarlierDrivers(tx, booking);
  if (booking.tripStartedAt !== null || at > booking.startsAt) {
    const othersMs = earlier.reduce((sum, { drivenMs }) => sum + drivenMs, 0);
    await insertEarlierDriver(tx, {
      ...pick(booking, ["driverId", "sharePercent", "jobVersion", "tollsPaise", "parkingPaise", "lateCosts"]),
      bookingId: booking.id,
      drivenMs: Math.max(0, at - (booking.tripStartedAt ?? at) - othersMs),
      partPercent: null,
    });
  }
  const returning = earlier.find(({ driverId }) => driverId === nextId);
  if (returning) await deleteEarlierDriver(tx, returning);
  return {
    tollsPaise: returning?.tollsPaise ?? 0,
    parkingPaise: returning?.parkingPaise ?? 0,
    lateCosts: returning?.lateCosts ?? null,
  };
}

/** The price stays as booked, whatever the new driver charges. */
export function replaceDriver(
  deps: Deps,
  actor: Staff,
  id: string,
  { driverId, openedVersion }: Replacement,
): Promise<Booking> {
  return withBooking(deps, { actor, id, otherDriverId: driverId }, async (work) => {
    const { tx, booking, driver } = work;
    if (booking.driverId === driverId) return toBooking(booking);
    refuseUnlessAllowed(work, "replaceDriver", openedVersion);
    const replacement = await requireDriver(tx, driverId);
    refuseOtherCity(actor, replacement);
    refuseIfBarred(actor, await findCustomer(tx, booking.contactPhone), replacement);

    // Or the rota would take the job straight back from a driver whom it could not have chosen.
    const anyDriver = fitsBooking(replacement, booking) ? booking.anyDriver : 0;
    const replaced = await applyTransition(work, "replaceDriver", {
      changes: { ...(await handOver(work, driverId)), ...jobFor(booking, replacement), anyDriver },
      detail: phrase("history.replaced", { before: driver.name, after: replacement.name }),
    });
    return toBooking(replaced.booking);
  });
}
