import type { BookingFilters } from "@drivesaathi/shared/api/schemas/booking";
import { isCalledOff } from "@drivesaathi/shared/domain/booking-status";
import { toDateField, toTimeField } from "@drivesaathi/shared/domain/india-time";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import type { Columns } from "../platform/write-csv.ts";
import { dateAndTime, writeCsv } from "../platform/write-csv.ts";
import type { BookingRow } from "./booking-store.ts";
import { toBooking } from "./booking-store.ts";
import { streamBookings } from "./desk-store.ts";

/** Programs rely on these, so add new columns at the end. */
const COLUMNS: Columns<BookingRow> = {
  id: (booking) => booking.id,
  status: (booking) => booking.status,
  customer: (booking) => booking.contactName,
  email: (booking) => booking.contactEmail,
  phone: (booking) => booking.contactPhone,
  driver_id: (booking) => booking.driverId,
  driver: (booking) => booking.driverName,
  booking_type: (booking) => booking.bookingType,
  date: (booking) => toDateField(booking.startsAt),
  start_time: (booking) => toTimeField(booking.startsAt),
  duration: (booking) => booking.duration,
  ends_at: (booking) => dateAndTime(booking.endsAt),
  pickup_location: (booking) => booking.pickupLocation,
  dropoff_location: (booking) => booking.dropoffLocation,
  special_requests: (booking) => booking.specialRequests,
  hourly_rate: (booking) => booking.hourlyRatePaise / PAISE_PER_RUPEE,
  daily_rate: (booking) => booking.dailyRatePaise / PAISE_PER_RUPEE,
  total_price: (booking) => booking.totalPaise / PAISE_PER_RUPEE,
  created_at: (booking) => dateAndTime(booking.createdAt),
  cancelled_at: (booking) => dateAndTime(booking.cancelledAt),
  cancel_reason: (booking) => toBooking(booking).cancelReason,
  charged: (booking) => (isCalledOff(booking) ? booking.chargedPaise / PAISE_PER_RUPEE : null),
  trip_type: (booking) => booking.tripType,
  any_driver: (booking) => (booking.anyDriver ? "yes" : "no"),
  company_id: (booking) => booking.companyId,
  reference: (booking) => booking.companyReference,
  series_id: (booking) => booking.seriesId,
};

export function exportCsv({ db, now }: Deps, staff: Staff, filters: BookingFilters): AsyncGenerator<string> {
  return writeCsv(COLUMNS, streamBookings(db, staff, filters, now()));
}
