import { DRIVER_PHONE_HOURS } from "@drivesaathi/shared/booking-status";
import { DAY_MS, HOUR_MS } from "@drivesaathi/shared/india-time";
import type { BookingWithHistory, OwnBooking } from "@drivesaathi/shared/schemas/booking";
import { readBooks } from "../books/read-books.ts";
import { showBill } from "../books/show-bill.ts";
import type { Deps } from "../deps.ts";
import { requireDriver } from "../drivers/driver-store.ts";
import { hasJob } from "../jobs/job-link.ts";
import { showTripRecord } from "../jobs/trip-record.ts";
import { findRating } from "../reviews/review-store.ts";
import { versionOf } from "../version.ts";
import type { Scope } from "./booking-store.ts";
import { contactOf, isDriverInDoubt, requireBooking, toBooking } from "./booking-store.ts";
import { toDeskBooking } from "./desk-store.ts";
import { listHistory } from "./history-store.ts";
import { bookingPath, jobToken, startCode } from "./private-links.ts";

export async function showOwnBooking(deps: Deps, scope: Scope, id: string): Promise<OwnBooking> {
  const { db, now, settings } = deps;
  const booking = await requireBooking(db, scope, id);
  const isNearTrip = now() >= booking.startsAt - DRIVER_PHONE_HOURS * HOUR_MS && now() < booking.endsAt + DAY_MS;
  const driver =
    isNearTrip && booking.status === "confirmed" && !isDriverInDoubt(booking)
      ? await requireDriver(db, booking.driverId, { evenRetired: true })
      : undefined;
  return {
    ...toBooking(booking),
    driverPhone: driver?.phone ?? null,
    contactVersion: versionOf(contactOf(booking)),
    driverInDoubt: isDriverInDoubt(booking),
    stars: (await findRating(db, id))?.stars ?? null,
    startCode: booking.status === "confirmed" && booking.tripStartedAt === null ? startCode(settings, booking) : null,
    ...(await showBill(deps, booking, await readBooks(db, booking))),
  };
}

export async function showBookingToStaff(deps: Deps, id: string): Promise<BookingWithHistory> {
  const { db, now, settings } = deps;
  const booking = await requireBooking(db, {}, id);
  const driver = await requireDriver(db, booking.driverId, { evenRetired: true });
  const books = await readBooks(db, booking);
  return {
    ...booking,
    ...toDeskBooking(booking, now()),
    ...(await showBill(deps, booking, books)),
    ...showTripRecord(booking, books),
    contactVersion: versionOf(contactOf(booking)),
    jobUrl: hasJob(booking, now()) ? `${settings.SITE_URL}/job/${jobToken(settings, booking)}` : null,
    guestUrl: settings.SITE_URL + bookingPath(settings, id, true),
    driverCity: driver.city,
    driverPhone: driver.phone,
    history: await listHistory(db, id),
  };
}
