import type { DriverSummary } from "@drivesaathi/shared/schemas/driver";
import { catalogueCache } from "~/server/booking-service/catalogue-cache.server";
import { fetchDriverSummary } from "~/server/booking-service/drivers.server";
import { currentEdition } from "./freshness.server";
import type { Reply } from "./reply.server";
import type { Visit } from "./visit.server";

/** It takes a pass over every driver, so it is kept for as long as it is known to be current. */
export function currentDriverSummary(visit: Visit): Promise<Reply<DriverSummary>> {
  const edition = currentEdition();
  return edition
    ? catalogueCache.read(`summary ${edition}`, () => fetchDriverSummary(visit))
    : fetchDriverSummary(visit);
}
