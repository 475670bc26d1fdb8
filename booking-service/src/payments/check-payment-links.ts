import { DAY_MS, HOUR_MS } from "@drivesaathi/shared/india-time";
import type { Deps } from "../deps.ts";
import { acceptPayment } from "./accept-payment.ts";
import type { LinkRow } from "./payment-link-store.ts";
import { claimCheck, listLinksToCheck, setLinkStatus } from "./payment-link-store.ts";
import { cancelLink, fetchLink, fetchPayment, type GatewayError, isGatewayOn } from "./razorpay.ts";

export const CHECK_EVERY_MS = 30_000;
/** A payment that seemed to fail can still succeed this long afterwards. */
const LATE_SUCCESS_MS = 3 * DAY_MS;

async function check(deps: Deps, link: LinkRow): Promise<void> {
  const { db, settings } = deps;
  for (const { payment_id } of (await fetchLink(settings, link.id)).payments ?? []) {
    await acceptPayment(deps, link, await fetchPayment(settings, payment_id));
  }
  if (link.status !== "withdrawn") return;
  // Razorpay refuses to cancel a link that is paid or has expired, which is as good.
  await cancelLink(settings, link.id).catch((error: GatewayError) => {
    if (error.status !== 400) throw error;
  });
  await setLinkStatus(db, link.id, "cancelled");
}

/** Finds payments whose webhook never came, and cancels links that are no longer wanted. */
export async function checkPaymentLinks(deps: Deps, stop?: AbortSignal): Promise<void> {
  const { db, now } = deps;
  if (!isGatewayOn(deps.settings)) return;
  for (const link of await listLinksToCheck(db, now())) {
    const nextAt = now() + (now() < link.expiresAt ? CHECK_EVERY_MS : HOUR_MS);
    if (stop?.aborted || !(await claimCheck(db, link, nextAt))) continue;
    try {
      await check(deps, link);
      // Only an answer ends the watch, so that no outage can outlast it.
      if (now() > link.expiresAt + LATE_SUCCESS_MS) await claimCheck(db, { ...link, checkAt: nextAt }, null);
    } catch (error) {
      deps.log.warn({ err: error, link: link.id }, "a payment link could not be checked");
    }
  }
}
