import { DRIVER_PHONE_HOURS, OPEN_STATUSES } from "@drivesaathi/shared/booking-status";
import { DAY_MS, HOUR_MS } from "@drivesaathi/shared/india-time";
import type { BookingWithHistory, OwnBooking } from "@drivesaathi/shared/schemas/booking";
import type { Deps } from "../deps.ts";
import { requireDriver } from "../drivers/driver-store.ts";
import { findRating } from "../reviews/review-store.ts";
import { requireBooking, toBooking } from "./booking-store.ts";
import { toDeskBooking } from "./desk-store.ts";
import { listHistory } from "./history-store.ts";

export async function showOwnBooking({ db, now }: Deps, accountId: string, id: string): Promise<OwnBooking> {
  const booking = await requireBooking(db, { accountId }, id);
  const isNearTrip = now() >= booking.startsAt - DRIVER_PHONE_HOURS * HOUR_MS && now() < booking.endsAt + DAY_MS;
  const driver =
    isNearTrip && OPEN_STATUSES.includes(booking.status)
      ? await requireDriver(db, booking.driverId, { evenRetired: true })
      : undefined;
  return {
    ...toBooking(booking),
    driverPhone: driver?.phone ?? null,
    stars: (await findRating(db, id))?.stars ?? null,
  };
}

export async function showBookingToStaff({ db, now }: Deps, id: string): Promise<BookingWithHistory> {
  const booking = await requireBooking(db, {}, id);
  const driver = await requireDriver(db, booking.driverId, { evenRetired: true });
  return {
    ...toDeskBooking(booking, now()),
    driverCity: driver.city,
    driverPhone: driver.phone,
    history: await listHistory(db, id),
  };
}
