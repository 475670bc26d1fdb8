import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { type Reply, UNAVAILABLE } from "../reply.server.ts";

// Scheduled posts, and site processes that Strapi does not call, depend on copies going stale this soon.
const FRESH_MS = 4000;
const FIRST_COPY_PATIENCE_MS = 1000;

interface Copy {
  value: unknown;
  json: string;
  freshUntil: number;
}

interface Refresh {
  reply: Promise<Reply<unknown>>;
  startedAt: number;
}

// A stale copy stays until it is replaced or crowded out, because it is what we show while the CMS is down.
const copies = new LRUCache<string, Copy>({
  max: 2000,
  maxSize: 16_000_000,
  sizeCalculation: (copy) => copy.json.length,
});
const refreshes = new Map<string, Refresh>();
let cmsIsFailing = false;

interface Policy<Value> {
  /** Set when the page is of use without this value: the longest that it may be held up. */
  patienceMs?: number;
  freshMs?: number;
  /** False for "nothing there", so that made-up addresses cannot crowd out real copies. */
  worthKeeping?: (value: Value) => boolean;
}

function refresh<Value>(key: string, load: () => Promise<Reply<Value>>, policy: Policy<Value>): Refresh {
  const startedAt = performance.now();
  const reply = load().then((loaded) => {
    // The content changed while this was on its way, so it may already be out of date.
    if (refreshes.get(key)?.reply !== reply) return loaded;
    refreshes.delete(key);
    cmsIsFailing = !loaded.ok && loaded.problem.status >= 500;
    if (!loaded.ok) return loaded;
    const { value } = loaded;
    if (policy.worthKeeping?.(value) === false) copies.delete(key);
    else copies.set(key, { value, json: JSON.stringify(value), freshUntil: startedAt + (policy.freshMs ?? FRESH_MS) });
    return loaded;
  });
  refreshes.set(key, { reply, startedAt });
  return { reply, startedAt };
}

/** How long after a refresh began a reader still waits for it. Undefined means until it ends. */
function patienceOf(hasCopy: boolean, patienceMs: number | undefined): number | undefined {
  if (!hasCopy && patienceMs === undefined) return undefined;
  if (cmsIsFailing) return 0;
  return hasCopy ? patienceMs : FIRST_COPY_PATIENCE_MS;
}

/** A fresh value if the CMS gives one in time, else the last good one. */
export async function cached<Value>(
  key: string,
  load: () => Promise<Reply<Value>>,
  policy: Policy<Value> = {},
): Promise<Reply<Value>> {
  const copy = copies.get(key);
  if (copy && performance.now() < copy.freshUntil) return { ok: true, value: copy.value as Value };

  const { reply, startedAt } = refreshes.get(key) ?? refresh(key, load, policy);
  const patienceMs = patienceOf(copy !== undefined, policy.patienceMs);
  const impatience = patienceMs === undefined ? [] : [sleep(Math.max(0, startedAt + patienceMs - performance.now()))];
  const loaded = await Promise.race([reply, ...impatience]);
  if (loaded?.ok) return loaded as Reply<Value>;
  const lastGood = copies.get(key);
  return lastGood ? { ok: true, value: lastGood.value as Value } : { ok: false, problem: UNAVAILABLE };
}

/** Makes every copy stale. One that mentions a withdrawn document is dropped, so that no outage can bring it back. */
export function expireContent(withdrawnIds: string[]): void {
  refreshes.clear();
  cmsIsFailing = false;
  for (const [key, copy] of [...copies.entries()]) {
    copy.freshUntil = 0;
    if (withdrawnIds.some((id) => copy.json.includes(id))) copies.delete(key);
  }
}
