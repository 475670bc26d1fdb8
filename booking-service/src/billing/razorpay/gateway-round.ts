import { MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import type { Deps } from "../../platform/deps.ts";
import { isGatewayOn } from "../../platform/settings.ts";
import { GatewayError, isRateLimit } from "./client.ts";
import { readGatewayState, updateGatewayState } from "./gateway-state-store.ts";

const FIRST_PAUSE_MS = MINUTE_MS;
const LONGEST_PAUSE_MS = 16 * MINUTE_MS;

/**
 * Runs one round of a background job that calls Razorpay. A 429 ends the round and pauses all such jobs, for twice
 * as long each time, which leaves the allowance to customers who are paying.
 */
export async function runGatewayRound({ db, now, settings, log }: Deps, round: () => Promise<void>): Promise<void> {
  if (!isGatewayOn(settings)) return;
  const last = await readGatewayState(db);
  if (now() < last.pausedUntil) return;
  try {
    await round();
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error;
    if (!isRateLimit(error)) return log.warn({ err: error }, "Razorpay could not be asked");
    const isRepeat = now() < last.pausedUntil + LONGEST_PAUSE_MS;
    const pauseMs = isRepeat ? Math.min(last.pauseMs * 2, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
    await updateGatewayState(db, { pauseMs, pausedUntil: now() + pauseMs });
    log.warn({ pauseMs }, "Razorpay asked us to slow down");
  }
}
