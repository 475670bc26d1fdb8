import type { TariffRecord } from "@drivesaathi/shared/api/schemas/tariff";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { catalogueCache } from "./catalogue-cache.server.ts";
import { currentCacheVersion } from "./freshness.server.ts";

/** Every city's, kept for as long as they are known to be current. */
export async function currentTariffs(visit: Visit): Promise<Reply<TariffRecord[]>> {
  const cacheVersion = currentCacheVersion();
  const reply = await (cacheVersion
    ? catalogueCache.read(`tariffs ${cacheVersion}`, () => callService(visit, "listTariffs"))
    : callService(visit, "listTariffs"));
  return reply.ok ? { ok: true, value: reply.value.items } : reply;
}
