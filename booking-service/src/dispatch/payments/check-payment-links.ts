import { DAY_MS, HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import {
  cancelLink,
  fetchLink,
  fetchPayment,
  isRateLimit,
  isRefusal,
  isUnknownId,
} from "../../billing/razorpay/client.ts";
import { runGatewayRound } from "../../billing/razorpay/gateway-round.ts";
import type { LinkRow } from "../../billing/razorpay/payment-link-store.ts";
import {
  CHECK_EVERY_MS,
  claimCheck,
  listLinksToCheck,
  setLinkStatus,
} from "../../billing/razorpay/payment-link-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { acceptPayment, isBeingRefunded } from "./accept-payment.ts";

/** A payment that seemed to fail can still succeed this long afterwards. */
const LATE_SUCCESS_MS = 3 * DAY_MS;

/** False while a payment on it has yet to be decided. */
async function check(deps: Deps, link: LinkRow): Promise<boolean> {
  const { db, settings } = deps;
  for (const { payment_id } of (await fetchLink(settings, link.id)).payments ?? []) {
    const payment = await fetchPayment(settings, payment_id);
    if (isBeingRefunded(payment)) return false;
    await acceptPayment(deps, link, payment);
  }
  if (link.status !== "withdrawn") return true;
  // Razorpay refuses to cancel a link that is paid or has expired, which is as good.
  await cancelLink(settings, link.id).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
  });
  await setLinkStatus(db, link.id, "cancelled");
  return true;
}

/** Finds payments whose webhook never came, and cancels links that are no longer wanted. */
export function checkPaymentLinks(deps: Deps, stop?: AbortSignal): Promise<void> {
  const { db, now } = deps;
  return runGatewayRound(deps, async () => {
    for (const link of await listLinksToCheck(db, now())) {
      const nextAt = now() + (now() < link.expiresAt ? CHECK_EVERY_MS : HOUR_MS);
      if (stop?.aborted || !(await claimCheck(db, link, nextAt))) continue;
      const endWatch = (): Promise<boolean> => claimCheck(db, { ...link, checkAt: nextAt }, null);
      try {
        // Only an answer ends the watch, so that no outage can outlast it.
        if ((await check(deps, link)) && now() > link.expiresAt + LATE_SUCCESS_MS) await endWatch();
      } catch (error) {
        if (isRateLimit(error)) throw error;
        deps.log.warn({ err: error, link: link.id }, "a payment link could not be checked");
        if (!isUnknownId(error)) continue;
        await setLinkStatus(db, link.id, "cancelled");
        await endWatch();
      }
    }
  });
}
