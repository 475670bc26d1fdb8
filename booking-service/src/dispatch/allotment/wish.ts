import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Wish } from "@drivesaathi/shared/domain/allotment";
import { canDrive } from "@drivesaathi/shared/domain/allotment";
import type { BookingRow } from "../../bookings/booking-store.ts";
import type { Whose } from "../../bookings/regular-store.ts";
import { findUsualDriverId } from "../../bookings/regular-store.ts";
import type { CustomerRow } from "../../people/customers/customer-store.ts";
import { barredIdsOf } from "../../people/customers/customer-store.ts";
import type { Actor } from "../../platform/actor.ts";
import { isStaff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";

interface Asked {
  city: string;
  /** Undefined for the customer's own car. */
  gearbox?: string | null;
  vehicleType?: string | null;
}

/** A login has not proved its number, so only its own trips count as its. */
export function whoseTrips(accountId: string | null | undefined, phone: string | null | undefined): Whose | undefined {
  if (accountId) return { accountId };
  return phone ? { contactPhone: phone } : undefined;
}

export async function wishOf(
  db: Db,
  asked: Asked,
  customer: CustomerRow | undefined,
  whose: Whose | undefined,
): Promise<Wish> {
  const ownCar = whose && "contactPhone" in whose ? customer : undefined;
  const { city, gearbox = ownCar?.gearbox ?? null, vehicleType = ownCar?.vehicleType ?? null } = asked;
  const usualId = customer?.usualDriverId ?? (whose && (await findUsualDriverId(db, whose)));
  return { city, gearbox, vehicleType, preferredIds: usualId ? [usualId] : [], barredIds: barredIdsOf(customer) };
}

/** Whether a driver has the city and the car that a booking for any driver asked for. */
export function fitsBooking(driver: DriverRecord, booking: BookingRow): boolean {
  return driver.city.toLowerCase() === booking.askedCity?.toLowerCase() && canDrive(driver, booking);
}

/** Only staff are told why. */
export function refuseIfBarred(actor: Actor, customer: CustomerRow | undefined, { id, name }: DriverRecord): void {
  if (barredIdsOf(customer).includes(id))
    throw refusal(isStaff(actor) ? "driver_busy.barred" : "driver_busy.away", { name });
}
