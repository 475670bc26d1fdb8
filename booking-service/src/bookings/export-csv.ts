import { setImmediate as letOthersRun } from "node:timers/promises";
import { toDateField, toTimeField } from "@drivesaathi/shared/india-time";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/money";
import type { BookingFilters } from "@drivesaathi/shared/schemas/booking";
import { stringify } from "csv-stringify/sync";
import type { Deps } from "../deps.ts";
import type { BookingRow } from "./booking-store.ts";
import { streamBookings } from "./desk-store.ts";

const dateAndTime = (at: number | null): string => (at === null ? "" : `${toDateField(at)} ${toTimeField(at)}`);

/** Times are India's and money is rupees. Programs rely on these, so add new columns at the end. */
const COLUMNS: Record<string, (booking: BookingRow) => string | number | null> = {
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
  cancel_reason: (booking) => booking.cancelReason,
};

const FORMAT = { record_delimiter: "windows", escape_formulas: true, quoted_match: /[\n;]/ } as const;

export async function* exportCsv({ db, now }: Deps, filters: BookingFilters): AsyncGenerator<string> {
  // Without the byte order mark, Excel does not read the file as UTF-8.
  yield stringify([Object.keys(COLUMNS)], { ...FORMAT, bom: true });
  const cells = Object.values(COLUMNS);
  for await (const batch of streamBookings(db, filters, now())) {
    yield stringify(
      batch.map((booking) => cells.map((cell) => cell(booking))),
      FORMAT,
    );
    await letOthersRun();
  }
}
