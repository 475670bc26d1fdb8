import { HIRE_TERMS, type Hire, type Slot, slotOf } from "@drivesaathi/shared/domain/hire";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";

/** The fields that a customer fills in, each with the most that is worth keeping. */
const FIELD_LENGTHS = {
  bookingType: 10,
  date: 20,
  startTime: 20,
  duration: 5,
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

export function hireOf(trip: Trip): Hire {
  const bookingType = trip.bookingType === "daily" ? "daily" : "hourly";
  const duration = Number(trip.duration);
  const isOffered = Number.isInteger(duration) && duration >= 1 && duration <= HIRE_TERMS[bookingType].maxDuration;
  return { bookingType, duration: isOffered ? duration : 1 };
}

/** Undefined until a date and a time are both filled in. */
export function slotOfTrip(trip: Trip): Slot | undefined {
  const slot = slotOf({ ...hireOf(trip), date: trip.date ?? "", startTime: trip.startTime ?? "" });
  return Number.isNaN(slot.startsAt) ? undefined : slot;
}
