import type { PaymentLink } from "@drivesaathi/shared/api/schemas/bill";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { formatDate, HOUR_MS, MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { requireBooking } from "../../bookings/booking-store.ts";
import type { Reach } from "../../bookings/with-booking.ts";
import { withBooking } from "../../bookings/with-booking.ts";
import { CHECK_EVERY_MS } from "../../dispatch/payments/check-payment-links.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { readLedger, SMALLEST_ONLINE_PAISE } from "../ledger/read-ledger.ts";
import { createLink, isGatewayOn, isRefusal } from "./client.ts";
import { findOpenLink, insertPaymentLink } from "./payment-link-store.ts";
import { reportMoneyProblem } from "./report-money-problem.ts";

/** Razorpay refuses an expiry that is less than 15 minutes off. */
const SHORTEST_LINK_MS = 16 * MINUTE_MS;

/** Trying again helps in an outage. A refusal is the firm's to mend, so the firm is told. */
async function explainFailure(deps: Deps, bookingId: string, cause: unknown): Promise<never> {
  deps.log.error({ err: cause }, "Razorpay made no payment link");
  if (!isRefusal(cause))
    throw new Refusal("unavailable", "We could not reach the payment service. Please try again in a moment.");
  const problem = `The customer could not pay, because Razorpay refused to make a payment link: ${cause.message}`;
  await withBooking(deps, bookingId, {}, (work) => reportMoneyProblem(work, problem, `no link ${bookingId}`));
  throw new Refusal(
    "not_allowed_now",
    "We cannot take this payment online at present. Please contact us to pay another way.",
  );
}

/** The same link each time while the same amount is due, so that two tabs cannot both pay. */
export async function openPaymentLink(deps: Deps, id: string, reach: Reach): Promise<PaymentLink> {
  const { db, now, settings } = deps;
  const booking = await requireBooking(db, reach, id);
  if (!isGatewayOn(settings)) throw new Refusal("not_allowed_now", "We do not take payments online.");
  const { payablePaise } = await readLedger(db, booking);
  if (payablePaise < SMALLEST_ONLINE_PAISE)
    throw new Refusal("not_allowed_now", "There is nothing to pay on this booking.");

  const wanted = { bookingId: id, amountPaise: payablePaise, forGuest: reach.accountId ? 0 : 1 } as const;
  const earlier = await findOpenLink(db, wanted, now() + MINUTE_MS);
  if (earlier) return earlier;

  const expiresAt = Math.max(booking.payBy ?? now() + HOUR_MS, now() + SHORTEST_LINK_MS);
  const description = `Driver for ${formatDate(booking.startsAt)}, booking ${shortId(id)}`;
  const made = await createLink(settings, { amountPaise: payablePaise, description, expiresAt }).catch(
    (cause: unknown) => explainFailure(deps, id, cause),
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
