import {
  type BusyPeriods,
  busyPeriodsSchema,
  type Driver,
  type DriverSearch,
  type DriverSummary,
  driverPageSchema,
  driverSchema,
  driverSummarySchema,
  type NextFreeStart,
  nextFreeStartSchema,
} from "@drivesaathi/shared/api/schemas/driver";
import type { SlotRequest } from "@drivesaathi/shared/api/schemas/hire";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService, relayFile } from "./call.server.ts";

/** The service checks each filter, and names the ones that it cannot use. */
export type DriverQuery = Partial<Record<keyof DriverSearch, string | number>>;

export function searchDrivers(visit: Visit, query: DriverQuery): Promise<Reply<Page<Driver>>> {
  return callService(visit, "GET", "drivers", driverPageSchema, query);
}

export function fetchDriverSummary(visit: Visit): Promise<Reply<DriverSummary>> {
  return callService(visit, "GET", "drivers/summary", driverSummarySchema);
}

export function fetchDriver(visit: Visit, id: number): Promise<Reply<Driver>> {
  return callService(visit, "GET", `drivers/${id}`, driverSchema);
}

export function fetchBusyPeriods(visit: Visit, id: number, date: string): Promise<Reply<BusyPeriods>> {
  return callService(visit, "GET", `drivers/${id}/busy`, busyPeriodsSchema, { date });
}

export function fetchNextFreeStart(visit: Visit, id: number, slot: SlotRequest): Promise<Reply<NextFreeStart>> {
  return callService(visit, "GET", `drivers/${id}/next-free-start`, nextFreeStartSchema, slot);
}

export function relayPhoto(visit: Visit, id: number): Promise<Reply<Response>> {
  // Its address changes with its content.
  return relayFile(visit, `drivers/${id}/photo`, { "Cache-Control": "public, max-age=31536000, immutable" });
}
