import type { BookingType, Hire } from "./hire.ts";

export interface Rates {
  hourlyRatePaise: number;
  dailyRatePaise: number;
}

export function ratePaise(rates: Rates, bookingType: BookingType): number {
  return bookingType === "hourly" ? rates.hourlyRatePaise : rates.dailyRatePaise;
}

/** Listed rates include tax, so nothing is added. */
export function totalPaise(rates: Rates, hire: Hire): number {
  return ratePaise(rates, hire.bookingType) * hire.duration;
}

/** What hiring for one day would save over these hours; 0 when it would not. */
export function dailySavingPaise(rates: Rates, hire: Hire): number {
  return hire.bookingType === "hourly" ? Math.max(0, totalPaise(rates, hire) - rates.dailyRatePaise) : 0;
}
