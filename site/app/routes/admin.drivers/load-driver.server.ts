import type { DriverRecord } from "@drivesaathi/shared/schemas/driver-record";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { fetchDriverRecord } from "~/server/booking-service/roster.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { routeNumber } from "~/server/route-id.server.ts";

export async function loadDriver(visit: LoaderFunctionArgs): Promise<{ driver: DriverRecord }> {
  await requireStaff(visit);
  return { driver: orThrow(await fetchDriverRecord(visit, routeNumber(visit, "driverId"))) };
}
