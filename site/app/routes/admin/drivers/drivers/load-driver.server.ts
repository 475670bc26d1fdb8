import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { fetchDriverRecord } from "~/server/service/roster.server.ts";

export async function loadDriver(visit: LoaderFunctionArgs): Promise<{ driver: DriverRecord }> {
  await requireStaff(visit);
  return { driver: orThrow(await fetchDriverRecord(visit, routeNumber(visit, "driverId"))) };
}
