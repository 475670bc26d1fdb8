import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { withBooking } from "../../bookings/with-booking.ts";
import { SYSTEM } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { acceptRefund, failRefund } from "./accept-refund.ts";
import { createRefund, fetchRefund, fetchRefundsOf, isRateLimit, isRefusal, isUnknownId } from "./client.ts";
import { runGatewayRound } from "./gateway-round.ts";
import type { RefundRow } from "./refund-store.ts";
import { claimRefund, listDueRefunds, updateWaitingRefund } from "./refund-store.ts";

const FIRST_RETRY_MS = 15_000;
/** These come as refusals, but the first means "later" and the second "already made". */
const NOT_FINAL = /another payment operation is in progress|duplicate receipt/i;
const OTHER_KEYS =
  "The payment was made with other keys, such as test mode's. Look it up there before refunding by hand.";

function giveUp(deps: Deps, refund: RefundRow, reason: string): Promise<void> {
  return withBooking(deps, { actor: SYSTEM, id: refund.bookingId }, (work) =>
    failRefund(work, refund, reason.slice(0, 300)),
  );
}

/**
 * Giving up on a refund that was in fact made would let staff make it again, so a refusal is checked against the
 * payment's own list of refunds. Bad keys can be a 400 too, and they fail that call as well.
 */
async function askForRefund(deps: Deps, refund: RefundRow): Promise<void> {
  try {
    await acceptRefund(deps, { ...(await createRefund(deps.settings, refund)), receipt: refund.id });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const listed = await fetchRefundsOf(deps.settings, refund.paymentId);
    const ours = listed.find(({ receipt }) => receipt === refund.id);
    if (ours) return acceptRefund(deps, ours);
    // A refund from the dashboard that is on its way may be the reason, and may yet fail.
    if (NOT_FINAL.test(error.message) || listed.some(({ status }) => status === "pending")) throw error;
    await giveUp(deps, refund, error.message);
    for (const other of listed) await acceptRefund(deps, other);
  }
}

/** Asks for each refund, and then after it, until Razorpay says how it ended. */
export function sendRefunds(deps: Deps, stop?: AbortSignal): Promise<void> {
  const { db, now, settings } = deps;
  return runGatewayRound(deps, async () => {
    for (const refund of await listDueRefunds(db, now())) {
      const nextAt = now() + Math.min(FIRST_RETRY_MS * 2 ** refund.attempts, HOUR_MS);
      if (stop?.aborted || !(await claimRefund(db, refund, nextAt))) continue;
      try {
        if (refund.gatewayId) await acceptRefund(deps, await fetchRefund(settings, refund.gatewayId));
        else await askForRefund(deps, refund);
      } catch (error) {
        if (isUnknownId(error)) await giveUp(deps, refund, OTHER_KEYS);
        else await updateWaitingRefund(db, refund.id, { lastError: reasonOf(error).slice(0, 300) });
        if (isRateLimit(error)) throw error;
      }
    }
  });
}
