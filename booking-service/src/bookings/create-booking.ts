import { randomUUID } from "node:crypto";
import { formatRupees } from "@drivesaathi/shared/money";
import { ratePaise, totalPaise } from "@drivesaathi/shared/price";
import type { Account } from "@drivesaathi/shared/schemas/account";
import type { Booking, BookingRequest } from "@drivesaathi/shared/schemas/booking";
import type { Driver } from "@drivesaathi/shared/schemas/driver";
import { lockAccount } from "../accounts/account-store.ts";
import type { Db } from "../database/tables.ts";
import type { Deps } from "../deps.ts";
import { requireDriver } from "../drivers/driver-store.ts";
import { bookableSlot } from "../holds/bookable-slot.ts";
import { insertHold } from "../holds/hold-store.ts";
import { Refusal } from "../refusal.ts";
import type { ServiceSettings } from "../settings.ts";
import { countUpcoming, hasCompletedTrip, insertBooking, toBooking } from "./booking-store.ts";
import { digestOf, findEarlierBooking } from "./find-earlier-booking.ts";
import { recordEvent } from "./history-store.ts";

export function createBooking(
  { db, now, settings }: Deps,
  customer: Account,
  request: BookingRequest,
): Promise<Booking> {
  return db.transaction().execute(async (tx) => {
    await lockAccount(tx, customer.id);
    const earlier = await findEarlierBooking(tx, customer.id, request);
    if (earlier) return toBooking(earlier);

    const at = now();
    const slot = bookableSlot(request, at);
    const driver = await requireDriver(tx, request.driverId, { lock: true });
    checkOffer(driver, request);
    await checkUpcomingLimit(tx, settings, customer.id, at);

    const { date: _date, startTime: _time, quotedRatePaise: _quote, phone, requestKey, ...trip } = request;
    const booking = await insertBooking(tx, {
      ...trip,
      ...slot,
      id: randomUUID(),
      status: "confirmed",
      accountId: customer.id,
      contactName: customer.fullName,
      contactEmail: customer.email,
      contactPhone: phone,
      hourlyRatePaise: driver.hourlyRatePaise,
      dailyRatePaise: driver.dailyRatePaise,
      totalPaise: totalPaise(driver, request),
      requestKey: requestKey || null,
      requestDigest: digestOf(request),
      createdAt: at,
      updatedAt: at,
    });
    await insertHold(tx, { ...slot, driverId: driver.id, bookingId: booking.id });
    await recordEvent(tx, { bookingId: booking.id, kind: "confirmed", actorId: customer.id, at });
    return toBooking({ ...booking, driverName: driver.name, driverPhotoUrl: driver.photoUrl });
  });
}

function checkOffer(driver: Driver, request: BookingRequest): void {
  if (!driver.available) throw new Refusal("driver_unavailable", `${driver.name} is currently unavailable.`);
  if (request.quotedRatePaise === undefined || request.quotedRatePaise === ratePaise(driver, request.bookingType))
    return;
  const total = formatRupees(totalPaise(driver, request));
  throw new Refusal(
    "price_changed",
    `The rate has changed, and the total is now ${total}. Confirm again to accept it.`,
  );
}

async function checkUpcomingLimit(tx: Db, settings: ServiceSettings, accountId: string, now: number): Promise<void> {
  const isRegular = await hasCompletedTrip(tx, accountId);
  const limit = isRegular ? settings.MAX_UPCOMING_BOOKINGS : settings.MAX_UPCOMING_BOOKINGS_NEW;
  if ((await countUpcoming(tx, accountId, now)) < limit) return;
  const rule = `You can hold up to ${limit} upcoming bookings${isRegular ? "" : " until your first completed trip"}.`;
  throw new Refusal("booking_limit_reached", `${rule} Cancel one, or contact us to book more.`);
}
