import type { BookingStatus } from "@drivesaathi/shared/domain/booking-status";
import type { Hire, Slot } from "@drivesaathi/shared/domain/hire";
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../platform/database/tables.ts";

export interface ReportedDriver {
  id: number;
  name: string;
  city: string;
  /** Of their first booking. Null if they have had none. */
  startsAt: number | null;
  retiredAt: number | null;
}

export function listReportedDrivers(db: Db): Promise<ReportedDriver[]> {
  const first = sql<
    number | null
  >`(select starts_at from bookings where driver_id = drivers.id order by ends_at limit 1)`;
  return db
    .selectFrom("drivers")
    .select(["id", "name", "city", "retiredAt", first.as("startsAt")])
    .orderBy("id")
    .execute();
}

export interface ReportedBooking extends Hire {
  driverId: number;
  status: BookingStatus;
  totalPaise: number;
  customer: string;
  /** 1 if that customer had completed a trip before this one. */
  isRepeat: number;
}

// The sum and the join of texts keep both engines on the index of that customer's own bookings.
const hadTrip = (same: RawBuilder<unknown>): RawBuilder<boolean> => sql`exists (
  select 1 from bookings earlier
  where ${same} and earlier.status || '' = 'completed' and earlier.starts_at + 0 < bookings.starts_at limit 1 offset 0
)`;

const isRepeat = sql<number>`case when case
  when status <> 'completed' then false
  when contact_phone is not null then ${hadTrip(sql`earlier.contact_phone = bookings.contact_phone`)}
  when account_id is not null then ${hadTrip(sql`earlier.account_id = bookings.account_id`)}
  else ${hadTrip(sql`earlier.contact_email = bookings.contact_email and earlier.account_id is null`)}
end then 1 else 0 end`;

/** A day that a series' new rule dropped was not cancelled by anyone, and nor was a booking that was never paid for. */
export function listReportedBookings(db: Db, { startsAt, endsAt }: Slot): Promise<ReportedBooking[]> {
  return db
    .selectFrom("bookings")
    .select(["driverId", "status", "bookingType", "duration", "totalPaise", isRepeat.as("isRepeat")])
    .select(sql<string>`coalesce(contact_phone, account_id, contact_email, id)`.as("customer"))
    .where("startsAt", ">=", startsAt)
    .where("startsAt", "<", endsAt)
    .where(sql<boolean>`not (status = 'cancelled' and (lapsed = 1 or (series_id is not null and series_day is null)))`)
    .execute();
}
