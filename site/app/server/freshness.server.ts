import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Editions } from "@drivesaathi/shared/schemas/editions";
import { EDITION_LEASE_MS } from "@drivesaathi/shared/schemas/editions";
import { fetchEditions } from "~/server/booking-service/editions.server";
import { reloadCatalogue } from "~/server/booking-service/firm.server";
import { contentCache } from "~/server/cms/content-cache.server";
import { orNull } from "./reply.server";
import { settings } from "./settings.server";

// Keeps this process's copies in step with changes made anywhere. docs/architecture.md has the reasoning.

let known: Editions | undefined;
let trustedUntil = 0;
let check: { done: Promise<void>; goodUntil: number } | undefined;

async function adoptEditions(goodUntil: number): Promise<void> {
  const visit = {
    request: new Request(settings.SITE_URL),
    context: { clientAddress: "site", requestId: randomUUID() },
  };
  const latest = orNull(await fetchEditions(visit, known?.content));
  if (!latest) return;
  if (latest.content !== known?.content) contentCache.expire(latest.withdrawn);
  if (latest.catalogue !== known?.catalogue && !(await reloadCatalogue(visit)).ok) return;
  [known, trustedUntil] = [latest, goodUntil];
}

function startCheck(): NonNullable<typeof check> {
  const goodUntil = performance.now() + EDITION_LEASE_MS;
  const done = adoptEditions(goodUntil).finally(() => {
    check = undefined;
  });
  return { done, goodUntil };
}

/** Names the state of all that public pages show. Undefined when this process cannot be sure that it knows it. */
export function currentEdition(): string | undefined {
  const leftMs = trustedUntil - performance.now();
  // Renewed early, so that a busy site never waits.
  if (leftMs < EDITION_LEASE_MS / 5) check ??= startCheck();
  return leftMs > 0 ? `${known?.catalogue} ${contentCache.expiries}` : undefined;
}

/** Call it before making a page. It waits no longer than a lease, so a hanging service holds nothing up. */
export async function catchUp(): Promise<void> {
  if (currentEdition() || !check) return;
  await Promise.race([check.done, sleep(Math.max(0, check.goodUntil - performance.now()))]);
}
