import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Deps } from "./deps.ts";

/** One round of background work. Every process runs it, so it has to claim what it does in the database. */
export type Worker = (deps: Deps, stop?: AbortSignal) => Promise<void>;

/** Repeats each worker. Returns a function that stops them, and waits for the rounds in hand. */
export function runWorkers(deps: Deps, workers: [worker: Worker, everyMs: number][]): () => Promise<unknown> {
  const stopping = new AbortController();
  const { signal } = stopping;
  // Each sleeping worker listens, and past ten Node warns of a leak.
  setMaxListeners(0, signal);
  const loops = workers.map(async ([worker, everyMs]) => {
    while (!signal.aborted) {
      await worker(deps, signal).catch((err: unknown) =>
        deps.log.error({ err, worker: worker.name }, "a worker failed"),
      );
      await sleep(everyMs, undefined, { signal }).catch(() => {});
    }
  });
  return () => {
    stopping.abort();
    return Promise.all(loops);
  };
}
