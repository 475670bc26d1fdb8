import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { FollowedTrip } from "@drivesaathi/shared/api/schemas/job";
import { isDriverInDoubt } from "@drivesaathi/shared/domain/booking-status";
import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import {
  type BookingRow,
  isErased,
  requireBooking,
  selectBookings,
  stepOf,
  toBooking,
  updateBooking,
} from "../../bookings/booking-store.ts";
import { withBooking } from "../../bookings/with-booking.ts";
import { addressIn } from "../../firm/site-address.ts";
import type { Work } from "../../firm/work.ts";
import { type Customer, type Family, type Guest, SYSTEM } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { pick } from "../../platform/pick.ts";
import { bookingIdIn, familyToken } from "../../platform/private-links.ts";
import { refusal } from "../../platform/refusal.ts";
import { versionOf } from "../../platform/version.ts";
import { hasJob } from "./job-link.ts";

/** It lasts as long as the driver's. */
function hasFamilyLink(booking: BookingRow, now: number): boolean {
  return hasJob(booking, now) && !isErased(booking);
}

/** Of all that an open page has to follow. */
function stampOf(booking: BookingRow): string {
  return versionOf({
    step: stepOf(booking),
    ...pick(booking, ["updatedAt", "revision", "flag", "totalPaise", "upiClaimPaise", "duesStatus"]),
  });
}

export function familyLinkOf(work: Work, booking: BookingRow): OwnBooking["family"] {
  if (!hasFamilyLink(booking, work.at)) return null;
  const url = addressIn(work, booking.language, `/follow/${familyToken(work.settings, booking)}`);
  return { url, linkVersion: booking.familyVersion, stamp: stampOf(booking) };
}

export async function requireFamily({ db, settings, now }: Deps, token: string): Promise<Family> {
  const booking = await selectBookings(db).where("id", "=", bookingIdIn(token)).executeTakeFirst();
  if (!booking || !sameSecret(token, familyToken(settings, booking)) || !hasFamilyLink(booking, now()))
    throw refusal("not_found.family_link");
  return { role: "family", bookingId: booking.id };
}

export async function followTrip({ db }: Deps, { bookingId }: Family): Promise<FollowedTrip> {
  const booking = await requireBooking(db, SYSTEM, bookingId);
  const hasDriver = stepOf(booking) !== null && !isDriverInDoubt(booking);
  return {
    ...pick(toBooking(booking), ["status", "startsAt", "endsAt", "pickupLocation", "dropoffLocation"]),
    step: stepOf(booking),
    driver: hasDriver ? { name: booking.driverName, photoUrl: booking.driverPhotoUrl } : null,
    stamp: stampOf(booking),
  };
}

/** Sent twice, it does not end the link that it made. */
export function replaceFamilyLink(
  deps: Deps,
  actor: Customer | Guest,
  id: string,
  seen: number | undefined,
): Promise<void> {
  return withBooking(deps, { actor, id }, async ({ tx, booking: { familyVersion } }) => {
    if ((seen ?? familyVersion) === familyVersion) await updateBooking(tx, id, { familyVersion: familyVersion + 1 });
  });
}
