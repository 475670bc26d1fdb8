import { shortId } from "@drivesaathi/shared/booking-status";
import { formatDate, HOUR_MS, MINUTE_MS } from "@drivesaathi/shared/india-time";
import type { PaymentLink } from "@drivesaathi/shared/schemas/bill";
import { requireBooking } from "../bookings/booking-store.ts";
import type { Reach } from "../bookings/with-booking.ts";
import { withBooking } from "../bookings/with-booking.ts";
import { readBooks, SMALLEST_ONLINE_PAISE } from "../books/read-books.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { CHECK_EVERY_MS } from "./check-payment-links.ts";
import { findOpenLink, insertPaymentLink } from "./payment-link-store.ts";
import { createLink, isGatewayOn } from "./razorpay.ts";

/** Razorpay refuses an expiry that is less than 15 minutes off. */
const SHORTEST_LINK_MS = 16 * MINUTE_MS;

/** The same link each time while the same amount is due, so that two tabs cannot both pay. */
export async function openPaymentLink(deps: Deps, id: string, reach: Reach): Promise<PaymentLink> {
  const { db, now, settings } = deps;
  const booking = await requireBooking(db, reach, id);
  if (!isGatewayOn(settings)) throw new Refusal("not_allowed_now", "We do not take payments online.");
  const { payablePaise } = await readBooks(db, booking);
  if (payablePaise < SMALLEST_ONLINE_PAISE)
    throw new Refusal("not_allowed_now", "There is nothing to pay on this booking.");

  const wanted = { bookingId: id, amountPaise: payablePaise, forGuest: reach.accountId ? 0 : 1 } as const;
  const earlier = await findOpenLink(db, wanted, now() + MINUTE_MS);
  if (earlier) return earlier;

  const expiresAt = Math.max(booking.payBy ?? now() + HOUR_MS, now() + SHORTEST_LINK_MS);
  const customer = {
    name: booking.contactName,
    email: booking.contactEmail ?? undefined,
    contact: booking.contactPhone ?? undefined,
  };
  const description = `Driver for ${formatDate(booking.startsAt)}, booking ${shortId(id)}`;
  const made = await createLink(settings, { amountPaise: payablePaise, description, customer, expiresAt }).catch(
    (cause: unknown) => {
      deps.log.error({ err: cause }, "Razorpay made no payment link");
      throw new Refusal("unavailable", "We could not reach the payment service. Please try again in a moment.");
    },
  );

  // If a twin request got here first, our link is dropped. Nobody has seen its address, so nobody can pay it.
  return withBooking(deps, id, reach, async ({ tx, at }) => {
    const twin = await findOpenLink(tx, wanted, at + MINUTE_MS);
    if (twin) return twin;
    await insertPaymentLink(tx, {
      ...wanted,
      id: made.id,
      url: made.short_url,
      status: "open",
      expiresAt,
      checkAt: at + CHECK_EVERY_MS,
    });
    return { url: made.short_url };
  });
}
