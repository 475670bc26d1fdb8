import type { DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { catalogueCache } from "./catalogue-cache.server.ts";
import { currentCacheVersion } from "./freshness.server.ts";

/** It takes a pass over every driver, so it is kept for as long as it is known to be current. */
export function currentDriverSummary(visit: Visit): Promise<Reply<DriverSummary>> {
  const cacheVersion = currentCacheVersion();
  return cacheVersion
    ? catalogueCache.read(`summary ${cacheVersion}`, () => callService(visit, "summariseDrivers"))
    : callService(visit, "summariseDrivers");
}
