import { usualDriverOf } from "@drivesaathi/shared/domain/allotment";
import { OPEN_STATUSES } from "@drivesaathi/shared/domain/booking-status";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import { sql } from "kysely";
import type { Actor } from "../platform/actor.ts";
import { countRows } from "../platform/database/paging.ts";
import type { Db } from "../platform/database/tables.ts";
import { selectBookingsOf } from "./booking-store.ts";

const TRIPS_COUNTED = 10;
const TRIPS_FOR_PLACES = 50;
const PLACES_LISTED = 5;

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

/** The places of their latest trips that the actor may see: the most used first, then pickups, then the newest. */
export async function listUsualPlaces(db: Db, actor: Actor, whose: Whose): Promise<string[]> {
  const trips = await selectBookingsOf(db, actor)
    .clearSelect()
    .select(["pickupLocation", "dropoffLocation"])
    .where((eb) => eb.and(whose))
    .where(sql`status || ''`, "!=", "cancelled")
    .orderBy("seq", "desc")
    .limit(TRIPS_FOR_PLACES)
    .execute();
  const uses = new Map<string, { place: string; count: number }>();
  for (const place of [...trips.map((trip) => trip.pickupLocation), ...trips.map((trip) => trip.dropoffLocation)]) {
    const key = foldForSearch(place);
    const use = uses.get(key) ?? { place, count: 0 };
    if (key) uses.set(key, { ...use, count: use.count + 1 });
  }
  return [...uses.values()]
    .sort((first, second) => second.count - first.count)
    .slice(0, PLACES_LISTED)
    .map(({ place }) => place);
}

export function countComingWith(db: Db, whose: Whose, driverId: number, now: number): Promise<number> {
  return countRows(
    db
      .selectFrom("bookings")
      .where((eb) => eb.and({ ...whose, driverId }))
      .where(sql`status || ''`, "in", OPEN_STATUSES)
      .where("endsAt", ">", now),
  );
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
