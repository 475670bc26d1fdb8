import { setTimeout as sleep } from "node:timers/promises";
import type { Deps } from "../platform/deps.ts";
import type { Queued } from "./outbox-store.ts";

/** While slow messages are on their way, a new one is noticed this soon. */
const LOOK_AGAIN_MS = 250;

interface Sender {
  atOnce: number;
  lease: () => Promise<Queued | undefined>;
  send: (message: Queued) => Promise<void>;
}

/** Sends what is due in one lane of the outbox, several at once, and ends when none is left or on its way. */
export async function emptyLane({ log }: Deps, { atOnce, lease, send }: Sender, stop?: AbortSignal): Promise<void> {
  const onTheirWay = new Set<Promise<void>>();
  try {
    while (!stop?.aborted) {
      // One that arrives during the look-up may have been holding up another.
      const wasIdle = onTheirWay.size === 0;
      const next = onTheirWay.size < atOnce ? await lease() : undefined;
      if (next) {
        const sending: Promise<void> = send(next)
          .catch((err: unknown) => log.error({ err, id: next.id }, "a message's outcome was not saved"))
          .finally(() => onTheirWay.delete(sending));
        onTheirWay.add(sending);
      } else if (wasIdle) return;
      else if (onTheirWay.size > 0) await Promise.race([...onTheirWay, sleep(LOOK_AGAIN_MS)]);
    }
  } finally {
    await Promise.all(onTheirWay);
  }
}

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 3_600_000;

export function retryDelayOf({ attempts }: Queued): number {
  return Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), LONGEST_RETRY_MS);
}
