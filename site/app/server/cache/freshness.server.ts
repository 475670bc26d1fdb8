import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { CACHE_VERSION_LEASE_MS, type CacheVersions } from "@drivesaathi/shared/api/schemas/cache-version";
import { orNull } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { settings } from "~/server/settings.server.ts";
import { contentCache } from "./content-cache.server.ts";
import { reloadCatalogue } from "./firm.server.ts";

// Keeps this process's copies in step with changes made anywhere. docs/architecture.md has the reasoning.

/** How long a page waits for a service that has been answering. */
const PATIENCE_MS = 1000;

let known: CacheVersions | undefined;
let trustedUntil = 0;
let isAnswering = true;
let check: { done: Promise<void>; startedAt: number } | undefined;

async function adoptVersions(goodUntil: number): Promise<boolean> {
  const visit = {
    request: new Request(settings.SITE_URL),
    context: { clientAddress: "site", requestId: randomUUID() },
  };
  const latest = orNull(await callService(visit, "showCacheVersions", { input: { since: known?.content } }));
  if (!latest) return false;
  if (latest.content !== known?.content) contentCache.expire(latest.withdrawn);
  if (latest.catalogue !== known?.catalogue && !(await reloadCatalogue(visit)).ok) return false;
  [known, trustedUntil] = [latest, goodUntil];
  return true;
}

function startCheck(): NonNullable<typeof check> {
  const startedAt = performance.now();
  const done = adoptVersions(startedAt + CACHE_VERSION_LEASE_MS).then((succeeded) => {
    [isAnswering, check] = [succeeded, undefined];
  });
  return { done, startedAt };
}

/** Names the state of all that public pages show. Undefined when this process cannot be sure that it knows it. */
export function currentCacheVersion(): string | undefined {
  const leftMs = trustedUntil - performance.now();
  // Renewed early, so that a busy site never waits.
  if (leftMs < CACHE_VERSION_LEASE_MS / 5) check ??= startCheck();
  return leftMs > 0 ? `${known?.catalogue} ${contentCache.expiries}` : undefined;
}

/** Call it before making a page. Once the service is failing, it holds nothing up. */
export async function catchUp(): Promise<void> {
  const askedAt = performance.now();
  if (currentCacheVersion()) return;
  // A check that began too long ago may have missed a change, so it can take a second one.
  while (isAnswering && trustedUntil <= askedAt) {
    check ??= startCheck();
    const leftMs = check.startedAt + PATIENCE_MS - performance.now();
    if (leftMs <= 0) return;
    await Promise.race([check.done, sleep(leftMs, undefined, { ref: false })]);
  }
}
