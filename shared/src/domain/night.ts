import type { Slot } from "./hire.ts";
import { daysOf, overlap } from "./hire.ts";
import { DAY_MS, formatTime, HOUR_MS, indiaInstant, MINUTE_MS } from "./india-time.ts";

/** Hours in which driving costs more, as India's clocks show them. It runs past midnight if `to` is the earlier. */
export interface NightBand {
  from: string;
  to: string;
  paise: number;
}

export const MAX_NIGHT_BANDS = 3;

/** Where there is no tariff. */
export const NIGHT = { from: "22:00", to: "06:00" };

const sinceMidnight = (time: string): number => Number(time.slice(0, 2)) * HOUR_MS + Number(time.slice(3)) * MINUTE_MS;

/** A night runs from noon to noon, so a band that begins in the morning belongs to the evening before. */
function bandAfter(midnight: number, { from, to }: NightBand): Slot {
  const startsAt = midnight + sinceMidnight(from) + (from < "12:00" ? DAY_MS : 0);
  return { startsAt, endsAt: startsAt + ((sinceMidnight(to) - sinceMidnight(from) + DAY_MS) % DAY_MS) };
}

/** What each night of a trip adds: the dearest band in which the driver is at work. */
export function nightCharges(bands: NightBand[], trip: Slot, atWork: Slot[]): number[] {
  return daysOf({ ...trip, startsAt: trip.startsAt - 2 * DAY_MS })
    .map((day) => bands.filter((band) => atWork.some((work) => overlap(work, bandAfter(day.startsAt, band)))))
    .map((touched) => Math.max(0, ...touched.map(({ paise }) => paise)))
    .filter((paise) => paise > 0);
}

/** 10 PM, or 10:30 PM. */
export function describeClock(time: string): string {
  return formatTime(indiaInstant("2000-01-01", time)).replace(":00", "");
}
