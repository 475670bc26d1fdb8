import type { DeskBooking } from "@drivesaathi/shared/api/schemas/booking";

export const seriesPath = (id: number): string => `/admin/series/${id}`;

export const countTrips = (count: number): string => (count === 1 ? "1 trip" : `${count} trips`);

/** Those that changing or ending a series can touch. */
export function tripsToCome(bookings: DeskBooking[], now: number): DeskBooking[] {
  return bookings.filter(
    ({ status, tripStartedAt, startsAt }) => status === "confirmed" && !tripStartedAt && Date.parse(startsAt) > now,
  );
}
