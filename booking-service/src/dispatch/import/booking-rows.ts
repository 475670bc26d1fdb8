import { hash } from "node:crypto";
import type { CallerBooking } from "@drivesaathi/shared/api/schemas/booking";
import { callerBookingSchema } from "@drivesaathi/shared/api/schemas/booking";
import type { FieldReasons } from "@drivesaathi/shared/api/schemas/fields";
import { fieldReasonsOf } from "@drivesaathi/shared/api/schemas/fields";
import type { ImportChange } from "@drivesaathi/shared/api/schemas/import";
import type { Hire } from "@drivesaathi/shared/domain/hire";
import { describeDuration, slotOf } from "@drivesaathi/shared/domain/hire";
import { formatDayAndTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { tripTypeOf, withPackage } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { termsOf } from "../../bookings/booking-terms.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { ImportRow } from "../../platform/import/layout.ts";
import { listChanges } from "../../platform/import/report.ts";
import { pick } from "../../platform/pick.ts";
import type { BookingCells } from "./booking-layout.ts";
import type { Directory } from "./driver-directory.ts";
import { listImportedBookings, listLiveBookingsAt } from "./import-store.ts";

/** A row of a file, as the request that the desk would have made. */
export interface Asked {
  row: number;
  /** Of what the row says about the trip. Its booking keeps this, and so is found again even if moved or cancelled. */
  digest: string;
  request: CallerBooking | undefined;
  /** Why there is no request. */
  reasons: FieldReasons;
}

/** The named driver, or else the city in which any will do. */
function whoDrives(
  { driver, driverPhone, city }: BookingCells,
  drivers: Directory,
): { value: { driverId: number } | { city: string } } | { reasons: FieldReasons } {
  const typed = driverPhone || driver;
  if (!typed) {
    const where = city ?? drivers.onlyCity;
    return where ? { value: { city: drivers.spell(where) } } : { reasons: { city: phrase("import.city_or_driver") } };
  }
  const found = drivers.find(typed, city);
  if ("reason" in found) return { reasons: { [driverPhone ? "driverPhone" : "driver"]: found.reason } };
  if (city && drivers.spell(city) !== drivers.spell(found.value.city))
    return { reasons: { city: phrase("import.driver_elsewhere", pick(found.value, ["name", "city"])) } };
  return { value: { driverId: found.value.id } };
}

export function askedIn({ row, details }: ImportRow<BookingCells>, drivers: Directory): Asked {
  const { date, time } = details.date;
  const { phone, startTime = time, pickupLocation, dropoffLocation, agreedPaise } = details;
  const { count: duration, bookingType = details.tripType === "outstation" ? "daily" : "hourly" } = details.duration;
  const tripType = tripTypeOf({ bookingType, tripType: details.tripType === "round" ? null : details.tripType });
  const trip = {
    phone,
    date,
    startTime,
    bookingType,
    duration,
    tripType,
    pickupLocation,
    dropoffLocation,
    agreedPaise,
  };
  const digest = hash(
    "sha256",
    JSON.stringify([trip, details.driverPhone || details.driver || details.city || ""]).toLowerCase(),
    "base64url",
  );

  const who = whoDrives(details, drivers);
  const reasons = "reasons" in who ? who.reasons : {};
  if (time && time !== startTime) reasons.startTime = phrase("import.two_times");
  const parsed = callerBookingSchema.safeParse({
    ...trip,
    ...pick(details, ["contactName", "contactEmail", "specialRequests"]),
    ...("value" in who && who.value),
  });
  const { driverId, ...invalid } = parsed.error ? fieldReasonsOf(parsed.error) : {};
  if ("reasons" in who) delete invalid.city;
  const request = Object.keys(reasons).length > 0 ? undefined : parsed.data;
  return { row, digest, request, reasons: { ...invalid, ...reasons } };
}

/** What a row says that its booking does not. */
export function differencesOf(booking: BookingRow, request: CallerBooking, drivers: Directory): ImportChange[] {
  const inWords = (
    trip: Hire & { pickupLocation: string; agreedPaise?: number | null },
  ): Record<string, string | undefined> => ({
    duration: describeDuration(trip),
    pickupLocation: trip.pickupLocation,
    agreedPaise: trip.agreedPaise == null ? undefined : formatRupees(trip.agreedPaise),
  });
  return listChanges(
    "bookings",
    {
      ...inWords({ ...booking, agreedPaise: booking.totalPaise }),
      ...pick(booking, ["dropoffLocation", "specialRequests"]),
      date: formatDayAndTime(booking.startsAt),
      driver: booking.driverName,
    },
    {
      ...inWords(withPackage(request, termsOf(booking).tariff)),
      dropoffLocation: request.dropoffLocation || undefined,
      specialRequests: request.specialRequests || undefined,
      date: formatDayAndTime(slotOf(request).startsAt),
      driver: request.driverId ? drivers.nameOf(request.driverId) : undefined,
    },
  );
}

/**
 * The booking that each row already has: one imported from such a row, or else one of that number at that time. A
 * booking answers for one row only, so two rows that are alike come to two bookings.
 */
export async function findBooked(db: Db, staff: Staff, rows: Asked[]): Promise<Map<number, BookingRow>> {
  const booked = new Map<number, BookingRow>();
  const taken = new Set<string>();
  function pair(bookings: BookingRow[], fits: (booking: BookingRow, asked: Asked) => boolean): void {
    for (const asked of rows.filter(({ row }) => !booked.has(row))) {
      const booking = bookings.find((each) => !taken.has(each.id) && fits(each, asked));
      if (!booking) continue;
      booked.set(asked.row, booking);
      taken.add(booking.id);
    }
  }
  if (rows.length === 0) return booked;
  const imported = await listImportedBookings(
    db,
    staff,
    rows.map(({ digest }) => digest),
  );
  pair(imported, ({ requestDigest }, { digest }) => requestDigest === digest);

  const starts = new Map(
    rows.flatMap(({ row, request }) => (request && !booked.has(row) ? [[row, slotOf(request).startsAt]] : [])),
  );
  if (starts.size === 0) return booked;
  const phones = rows.flatMap(({ request }) => request?.phone ?? []);
  const live = await listLiveBookingsAt(db, staff, phones, [...starts.values()]);
  const isThen = (booking: BookingRow, { row, request }: Asked): boolean =>
    booking.contactPhone === request?.phone && booking.startsAt === starts.get(row);
  pair(live, (booking, asked) => isThen(booking, asked) && booking.driverId === asked.request?.driverId);
  pair(live, (booking, asked) => isThen(booking, asked) && booking.pickupLocation === asked.request?.pickupLocation);
  pair(live, isThen);
  return booked;
}
