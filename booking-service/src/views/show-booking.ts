import type { BookingWithHistory, OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { DRIVER_PHONE_HOURS, isDriverInDoubt } from "@drivesaathi/shared/domain/booking-status";
import { DAY_MS, HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { can } from "@drivesaathi/shared/domain/permissions";
import { readLedger } from "../billing/ledger/read-ledger.ts";
import { contactOf, requireBooking, stepOf, toBooking } from "../bookings/booking-store.ts";
import { agreementOf, payerOf } from "../bookings/booking-terms.ts";
import { toDeskBooking } from "../bookings/desk-store.ts";
import { listHistory } from "../bookings/history-store.ts";
import { findRating } from "../bookings/reviews/review-store.ts";
import { isRepeatable } from "../dispatch/series/book-series.ts";
import { familyLinkOf } from "../dispatch/trips/family-link.ts";
import { hasJob } from "../dispatch/trips/job-link.ts";
import { showTripRecord } from "../dispatch/trips/trip-record.ts";
import { addressIn } from "../firm/site-address.ts";
import { workIn } from "../firm/work.ts";
import { requireDriver } from "../fleet/driver-store.ts";
import { latestNews } from "../messages/texts/tell-by-hand.ts";
import { listTextsOfBooking } from "../messages/texts/text-store.ts";
import { findCustomer } from "../people/customers/customer-store.ts";
import type { Actor, Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { bookingPath, jobToken, startCode } from "../platform/private-links.ts";
import { versionOf } from "../platform/version.ts";
import { showBill } from "./show-bill.ts";
import { seriesOnPage } from "./show-series.ts";

export async function showOwnBooking(deps: Deps, actor: Actor, id: string): Promise<OwnBooking> {
  const { db, now, settings } = deps;
  const booking = await requireBooking(db, actor, id);
  const work = await workIn(db, deps);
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
    locked: actor.role === "guest" && actor.locked,
    stars: (await findRating(db, id))?.stars ?? null,
    startCode: booking.status === "confirmed" && booking.tripStartedAt === null ? startCode(settings, booking) : null,
    step: stepOf(booking),
    family: familyLinkOf(work, booking),
    series: await seriesOnPage(deps, actor, booking),
    repeatable: await isRepeatable(work, actor, booking),
    ...(await showBill(deps, actor, booking, await readLedger(db, booking))),
  };
}

export async function showBookingToStaff(deps: Deps, staff: Staff, id: string): Promise<BookingWithHistory> {
  const { db, now, settings } = deps;
  const booking = await requireBooking(db, staff, id);
  const driver = await requireDriver(db, booking.driverId, { evenRetired: true });
  const ledger = await readLedger(db, booking);
  const work = await workIn(db, deps);
  // Whoever has these links can act as the driver or the customer.
  const mayShareLinks = can(staff, "bookings:write");
  return {
    ...booking,
    ...toDeskBooking(booking, now()),
    ...(await showBill(deps, staff, booking, ledger)),
    ...showTripRecord(booking, ledger),
    contactVersion: versionOf(contactOf(booking)),
    priceVersion: versionOf(agreementOf(booking)),
    payerVersion: versionOf(payerOf(booking)),
    series: await seriesOnPage(deps, staff, booking),
    jobUrl: mayShareLinks && hasJob(booking, now()) ? `${settings.SITE_URL}/job/${jobToken(settings, booking)}` : null,
    guestUrl: addressIn(work, booking.language, bookingPath(settings, booking, mayShareLinks)),
    customerRecordId: (await findCustomer(db, booking.contactPhone))?.id ?? null,
    driverCity: driver.city,
    driverPhone: driver.phone,
    history: await listHistory(db, id),
    texts: await listTextsOfBooking(db, id, now()),
    toTell: mayShareLinks
      ? await latestNews(work, booking, { step: stepOf(booking), amountPaise: ledger.totalPaise })
      : null,
  };
}
