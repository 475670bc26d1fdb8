import { hash } from "node:crypto";
import { slotOf } from "@drivesaathi/shared/hire";
import type { BookingRequest } from "@drivesaathi/shared/schemas/booking";
import type { Db } from "../database/tables.ts";
import { Refusal } from "../refusal.ts";
import { type BookingRow, findByRequestKey, findTwin } from "./booking-store.ts";

export function digestOf(request: BookingRequest): string {
  const { driverId, bookingType, date, startTime, duration, pickupLocation, dropoffLocation } = request;
  const trip = [driverId, bookingType, date, startTime, duration, pickupLocation, dropoffLocation];
  return hash("sha256", JSON.stringify([...trip, request.specialRequests, request.phone]), "base64url");
}

/**
 * The booking that this request already made, if it is a retry. A request with no key or a new one still
 * finds its twin, so a customer who lost the first answer is never told that their own booking is in the way.
 */
export async function findEarlierBooking(
  tx: Db,
  accountId: string,
  request: BookingRequest,
): Promise<BookingRow | undefined> {
  const digest = digestOf(request);
  const keyed = request.requestKey ? await findByRequestKey(tx, accountId, request.requestKey) : undefined;
  if (keyed && keyed.requestDigest !== digest) {
    const advice = "Check My Bookings, or confirm again to make another.";
    throw new Refusal("request_key_reused", `This form has already made a booking with other details. ${advice}`);
  }
  return keyed ?? findTwin(tx, accountId, digest, slotOf(request).endsAt);
}
