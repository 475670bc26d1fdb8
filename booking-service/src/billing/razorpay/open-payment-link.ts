import type { PaymentLink } from "@drivesaathi/shared/api/schemas/bill";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { formatDate, HOUR_MS, MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { can } from "@drivesaathi/shared/domain/permissions";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { requireBooking } from "../../bookings/booking-store.ts";
import { withBooking } from "../../bookings/with-booking.ts";
import { addressIn } from "../../firm/site-address.ts";
import { workIn } from "../../firm/work.ts";
import { type Actor, SYSTEM } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { isGatewayOn } from "../../platform/settings.ts";
import { readLedger, SMALLEST_ONLINE_PAISE } from "../ledger/read-ledger.ts";
import { createLink, isRefusal } from "./client.ts";
import { CHECK_EVERY_MS, findOpenLink, insertPaymentLink } from "./payment-link-store.ts";
import { reportMoneyProblem } from "./report-money-problem.ts";

/** Razorpay refuses an expiry that is less than 15 minutes off. */
const SHORTEST_LINK_MS = 16 * MINUTE_MS;

/** Trying again helps in an outage. A refusal is the firm's to mend, so the firm is told. */
async function explainFailure(deps: Deps, bookingId: string, cause: unknown): Promise<never> {
  deps.log.error({ err: cause }, "Razorpay made no payment link");
  if (!isRefusal(cause)) throw refusal("unavailable.gateway");
  const problem = phrase("history.no_link", { reason: cause.message });
  await withBooking(deps, { actor: SYSTEM, id: bookingId }, (work) =>
    reportMoneyProblem(work, problem, `no link ${bookingId}`),
  );
  throw refusal("not_allowed_now.link_refused");
}

/** The same link each time while the same amount is due, so that two tabs cannot both pay. */
export async function openPaymentLink(deps: Deps, actor: Actor, id: string): Promise<PaymentLink> {
  const { db, now, settings } = deps;
  const booking = await requireBooking(db, actor, id);
  if (!isGatewayOn(settings)) throw refusal("not_allowed_now.no_gateway");
  const { payablePaise } = await readLedger(db, booking);
  if (payablePaise < SMALLEST_ONLINE_PAISE) throw refusal("not_allowed_now.nothing_to_pay");

  // The way back from paying leads to the private page only if whoever asks could give out its link anyway.
  const forGuest = can(actor, "trip:own") || can(actor, "bookings:write") ? 1 : 0;
  const wanted = { bookingId: id, amountPaise: payablePaise, forGuest } as const;
  const earlier = await findOpenLink(db, wanted, now() + MINUTE_MS);
  if (earlier) return earlier;

  const expiresAt = Math.max(booking.payBy ?? now() + HOUR_MS, now() + SHORTEST_LINK_MS);
  const description = `Driver for ${formatDate(booking.startsAt)}, booking ${shortId(id)}`;
  const returnUrl = addressIn(await workIn(db, deps), booking.language, "/payments/return");
  const made = await createLink(settings, { amountPaise: payablePaise, description, expiresAt, returnUrl }).catch(
    (cause: unknown) => explainFailure(deps, id, cause),
  );

  // If a twin request got here first, our link is dropped. Nobody has seen its address, so nobody can pay it.
  return withBooking(deps, { actor, id }, async ({ tx, at }) => {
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
