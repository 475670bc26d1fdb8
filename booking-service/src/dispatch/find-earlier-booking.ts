import { hash } from "node:crypto";
import type { BookingRow } from "../bookings/booking-store.ts";
import { listRepeats } from "../bookings/booking-store.ts";
import type { Db } from "../platform/database/tables.ts";
import { refusal } from "../platform/refusal.ts";
import type { Request } from "./take-order.ts";

interface Fingerprint {
  requestKey: string | null;
  requestDigest: string;
}

/** Both parts include the sender, so one person's request can never find another's booking. */
export function fingerprintOf(
  senderId: string,
  { requestKey, quotedRatePaise, quotedExtras, quotedTotalPaise, quotedDriverId, overLimitPaise, ...details }: Request,
): Fingerprint {
  const sorted = Object.entries(details).sort(([first], [second]) => (first < second ? -1 : 1));
  return {
    requestKey: requestKey ? `${senderId} ${requestKey}` : null,
    requestDigest: hash("sha256", JSON.stringify([senderId, sorted]), "base64url"),
  };
}

/**
 * The booking that this request already made, if it is a retry. A request with no key or a new one still
 * finds its twin, so someone who lost the first answer is never told that their own booking is in the way. But a new
 * key with any driver asks for one more.
 */
export async function findEarlierBooking(
  tx: Db,
  { requestKey, requestDigest }: Fingerprint,
): Promise<BookingRow | undefined> {
  // Given a null, SQLite counts the bookings that have no key as matches, and reads the whole table.
  const repeats = await listRepeats(tx, { requestKey: requestKey ?? "", requestDigest });
  const keyed = requestKey ? repeats.find((booking) => booking.requestKey === requestKey) : undefined;
  if (keyed && keyed.requestDigest !== requestDigest) throw refusal("request_key_reused");
  return keyed ?? repeats.find(({ anyDriver }) => !anyDriver || !requestKey);
}
