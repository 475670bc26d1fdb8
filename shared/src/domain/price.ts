import type { BookingType, Hire } from "./hire.ts";

export interface Rates {
  hourlyRatePaise: number;
  dailyRatePaise: number;
}

export function ratePaise(rates: Rates, bookingType: BookingType): number {
  return bookingType === "hourly" ? rates.hourlyRatePaise : rates.dailyRatePaise;
}

/** The rate times the duration. `priceTrip` adds the rest. */
export function hirePaise(rates: Rates, hire: Hire): number {
  return ratePaise(rates, hire.bookingType) * hire.duration;
}
