import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import { forgetGuest } from "../../billing/razorpay/payment-link-store.ts";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { isErased, selectBookings, updateBooking } from "../../bookings/booking-store.ts";
import { findAccount } from "../../people/account-store.ts";
import { findCustomer } from "../../people/customers/customer-store.ts";
import type { Guest } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { bookingIdIn, guestToken } from "../../platform/private-links.ts";
import { refusal } from "../../platform/refusal.ts";

async function isLocked(db: Db, booking: BookingRow): Promise<boolean> {
  if (isErased(booking) || (await findCustomer(db, booking.contactPhone))?.blockedAt) return true;
  return booking.accountId !== null && (await findAccount(db, booking.accountId))?.blocked === true;
}

export async function guestOf(db: Db, booking: BookingRow): Promise<Guest> {
  return {
    role: "guest",
    bookingId: booking.id,
    linkVersion: booking.linkVersion,
    locked: await isLocked(db, booking),
  };
}

export async function requireGuest({ db, settings }: Deps, token: string): Promise<Guest> {
  const booking = await selectBookings(db).where("id", "=", bookingIdIn(token)).executeTakeFirst();
  if (!booking || !sameSecret(token, guestToken(settings, booking))) throw refusal("not_found.trip_link");
  return guestOf(db, booking);
}

/** For when the link may have gone to the wrong person. Coming back from an old payment must not lead to the new one. */
export async function endGuestLink(tx: Db, { id, linkVersion }: BookingRow): Promise<void> {
  await updateBooking(tx, id, { linkVersion: linkVersion + 1 });
  await forgetGuest(tx, id);
}
