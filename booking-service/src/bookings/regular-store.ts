import { usualDriverOf } from "@drivesaathi/shared/domain/allotment";
import { OPEN_STATUSES } from "@drivesaathi/shared/domain/booking-status";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { sql } from "kysely";
import type { Db } from "../platform/database/tables.ts";

const TRIPS_COUNTED = 10;

/** A login's trips are its own. Staff see those of a number. */
export type Whose = { accountId: string } | { contactPhone: string };

/** By their latest completed trips. */
export async function findUsualDriverId(db: Db, whose: Whose): Promise<number | null> {
  const trips = await db
    .selectFrom("bookings")
    .select((eb) => [
      "driverId",
      eb.selectFrom("reviews").select("stars").whereRef("bookingId", "=", "bookings.id").as("stars"),
    ])
    .where((eb) => eb.and(whose))
    // Written so that neither engine walks every completed booking by its status.
    .where(sql`status || ''`, "=", "completed")
    .orderBy("seq", "desc")
    .limit(TRIPS_COUNTED)
    .execute();
  return usualDriverOf(trips);
}

export async function hasBookingDuring(db: Db, whose: Whose, { startsAt, endsAt }: Slot): Promise<boolean> {
  const overlapping = db
    .selectFrom("bookings")
    .select("seq")
    .where((eb) => eb.and(whose))
    .where(sql`status || ''`, "in", OPEN_STATUSES)
    .where("startsAt", "<", endsAt)
    .where("endsAt", ">", startsAt);
  return (await overlapping.limit(1).execute()).length > 0;
}
