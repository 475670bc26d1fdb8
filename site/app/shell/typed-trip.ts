import { HIRE_TERMS, type Hire, type Slot, slotOf } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, toDateField, toTimeField } from "@drivesaathi/shared/domain/india-time";
import { MAX_DAYS_AHEAD, MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { TripType } from "@drivesaathi/shared/domain/tariff";
import { bookingTypeOf, TRIP_TYPES } from "@drivesaathi/shared/domain/tariff";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";

/** The fields that a customer fills in, each with the most that is worth keeping. */
const FIELD_LENGTHS = {
  city: MAX_LENGTH.name,
  tripType: 20,
  when: 10,
  askedAt: 13,
  bookingType: 10,
  date: 20,
  startTime: 20,
  duration: 5,
  days: 5,
  gearbox: 20,
  vehicleType: 20,
  pickupLocation: MAX_LENGTH.place,
  dropoffLocation: MAX_LENGTH.place,
  specialRequests: MAX_LENGTH.specialRequests,
  phone: MAX_LENGTH.phone,
  billingName: MAX_LENGTH.name,
  billingAddress: MAX_LENGTH.place,
  billingState: 2,
  billingGstin: 30,
};

/** The booking form as typed, valid or not. */
export type Trip = Partial<Record<keyof typeof FIELD_LENGTHS, string>>;

export function pickTrip(fields: Record<string, unknown>): Trip {
  const entries = Object.entries(FIELD_LENGTHS).flatMap(([name, length]) => {
    const value = fields[name];
    return typeof value === "string" ? [[name, value.replaceAll("\r\n", "\n").slice(0, length)]] : [];
  });
  return Object.fromEntries(entries);
}

export function tripTypeIn({ tripType, bookingType }: Trip): TripType {
  return TRIP_TYPES.find((type) => type === tripType) ?? (bookingType === "daily" ? "outstation" : "local");
}

/** A form with trip types has one list of hours and one of days, and the type says which counts. */
export function typedHire(trip: Trip): Pick<Trip, "bookingType" | "duration"> {
  const { duration, days = duration } = trip;
  if (!trip.tripType) return { bookingType: trip.bookingType, duration };
  const bookingType = bookingTypeOf(tripTypeIn(trip));
  return { bookingType, duration: bookingType === "daily" ? days : duration };
}

/** What such a form starts with, from a link or a booking that may have only a booking type and a duration. */
export function withTripType(trip: Trip): Trip {
  const tripType = tripTypeIn(trip);
  const onlyDays = tripType === "outstation" && !trip.days && { days: trip.duration ?? "1", duration: "2" };
  return { duration: "2", days: "1", ...trip, tripType, ...onlyDays };
}

export function hireOf(trip: Trip): Hire {
  const typed = typedHire(trip);
  const bookingType = typed.bookingType === "daily" ? "daily" : "hourly";
  const duration = Number(typed.duration);
  const isOffered = Number.isInteger(duration) && duration >= 1 && duration <= HIRE_TERMS[bookingType].maxDuration;
  return { bookingType, duration: isOffered ? duration : 1 };
}

/** Undefined until a date and a time are both filled in. */
export function slotOfTrip(hire: Hire, { date = "", startTime = "" }: Trip): Slot | undefined {
  const slot = slotOf({ ...hire, date, startTime });
  return Number.isNaN(slot.startsAt) ? undefined : slot;
}

export interface DateRange {
  min: string;
  max: string;
}

export function bookableDates(now: number): DateRange {
  return { min: toDateField(now), max: toDateField(now + MAX_DAYS_AHEAD * DAY_MS) };
}

export function startFields(startsAt: number | string): Pick<Trip, "date" | "startTime"> {
  return { date: toDateField(startsAt), startTime: toTimeField(startsAt) };
}

/** A new key with any driver books one more, so a form whose answer never came keeps its old one. */
export function requestKeyAfter(outcome: Partial<FormFailure> | undefined, newKey: string): string {
  const mayBeBooked = outcome?.code === "unanswered" || outcome?.code === "unavailable";
  return (mayBeBooked && outcome.values?.requestKey) || newKey;
}
