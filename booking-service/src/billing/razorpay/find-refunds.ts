import { DAY_MS, MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import type { Deps } from "../../platform/deps.ts";
import { acceptRefund } from "./accept-refund.ts";
import { fetchRefundsSince } from "./client.ts";
import { runGatewayRound } from "./gateway-round.ts";
import { claimRefundsCheck, readGatewayState, updateGatewayState } from "./gateway-state-store.ts";

const CHECK_EVERY_MS = 15 * MINUTE_MS;
/** For clocks that differ, and for a refund that was listed just before its payment was entered. */
const OVERLAP_MS = DAY_MS;

/** Finds refunds that were made in Razorpay's dashboard and whose webhook never came. */
export function findRefunds(deps: Deps): Promise<void> {
  const { db, settings } = deps;
  return runGatewayRound(deps, async () => {
    const startedAt = deps.now();
    const { refundsCheckAt, refundsSeenUntil } = await readGatewayState(db);
    if (startedAt < refundsCheckAt || !(await claimRefundsCheck(db, refundsCheckAt, startedAt + CHECK_EVERY_MS)))
      return;

    let seenUntil = startedAt;
    for (const refund of await fetchRefundsSince(settings, (refundsSeenUntil ?? startedAt) - OVERLAP_MS)) {
      if (refund.status === "processed") await acceptRefund(deps, refund);
      if (refund.status === "pending" && refund.created_at) seenUntil = Math.min(seenUntil, refund.created_at * 1000);
    }
    await updateGatewayState(db, { refundsSeenUntil: seenUntil });
  });
}
