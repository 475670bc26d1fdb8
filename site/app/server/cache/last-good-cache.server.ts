import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { type Reply, UNAVAILABLE } from "~/server/reply.server.ts";

// Scheduled posts, and a change that could not be announced, depend on copies going stale this soon.
const FRESH_MS = 4000;
const FIRST_COPY_PATIENCE_MS = 1000;

/** For what every page waits on: as long as a healthy back end needs, and no longer. */
export const PAGE_PATIENCE_MS = 100;

interface Copy {
  value: unknown;
  json: string;
  freshUntil: number;
}

interface Refresh {
  reply: Promise<Reply<unknown>>;
  startedAt: number;
}

interface Policy<Value> {
  /** Set when the page is of use without this value: the longest that it may be held up. */
  patienceMs?: number;
  freshMs?: number;
  /** False for "nothing there", so that made-up addresses cannot crowd out real copies. */
  worthKeeping?: (value: Value) => boolean;
}

/** Reads from one back end. A stale copy stays until replaced or crowded out, to be shown while that back end is down. */
export class LastGoodCache {
  readonly #copies = new LRUCache<string, Copy>({
    max: 2000,
    maxSize: 16_000_000,
    sizeCalculation: (copy) => copy.json.length,
  });
  readonly #refreshes = new Map<string, Refresh>();
  #isFailing = false;
  /** How many times everything has been made stale. */
  expiries = 0;

  /** A fresh value if the back end gives one in time, else the last good one. */
  async read<Value>(key: string, load: () => Promise<Reply<Value>>, policy: Policy<Value> = {}): Promise<Reply<Value>> {
    const copy = this.#copies.get(key);
    if (copy && performance.now() < copy.freshUntil) return { ok: true, value: copy.value as Value };

    const { reply, startedAt } = this.#refreshes.get(key) ?? this.#refresh(key, load, policy);
    const patienceMs = this.#patienceOf(copy !== undefined, policy.patienceMs);
    const impatience = patienceMs === undefined ? [] : [sleep(Math.max(0, startedAt + patienceMs - performance.now()))];
    const loaded = await Promise.race([reply, ...impatience]);
    if (loaded?.ok) return loaded as Reply<Value>;
    const lastGood = this.#copies.get(key);
    return lastGood ? { ok: true, value: lastGood.value as Value } : { ok: false, problem: UNAVAILABLE };
  }

  /** Makes every copy stale. One that mentions a withdrawn id is dropped, so that no outage can bring it back. */
  expire(withdrawnIds: string[] = []): void {
    this.expiries++;
    this.#refreshes.clear();
    this.#isFailing = false;
    for (const [key, copy] of [...this.#copies.entries()]) {
      copy.freshUntil = 0;
      if (withdrawnIds.some((id) => copy.json.includes(id))) this.#copies.delete(key);
    }
  }

  #refresh<Value>(key: string, load: () => Promise<Reply<Value>>, policy: Policy<Value>): Refresh {
    const startedAt = performance.now();
    const reply = load().then((loaded) => {
      // Something changed while this was on its way, so it may already be out of date.
      if (this.#refreshes.get(key)?.reply !== reply) return loaded;
      this.#refreshes.delete(key);
      this.#isFailing = !loaded.ok && loaded.problem.status >= 500;
      if (!loaded.ok) return loaded;
      const { value } = loaded;
      if (policy.worthKeeping?.(value) === false) this.#copies.delete(key);
      else
        this.#copies.set(key, {
          value,
          json: JSON.stringify(value),
          freshUntil: startedAt + (policy.freshMs ?? FRESH_MS),
        });
      return loaded;
    });
    this.#refreshes.set(key, { reply, startedAt });
    return { reply, startedAt };
  }

  /** How long after a refresh began a reader still waits for it. Undefined means until it ends. */
  #patienceOf(hasCopy: boolean, patienceMs: number | undefined): number | undefined {
    if (!hasCopy && patienceMs === undefined) return undefined;
    if (this.#isFailing) return 0;
    return hasCopy ? patienceMs : FIRST_COPY_PATIENCE_MS;
  }
}
