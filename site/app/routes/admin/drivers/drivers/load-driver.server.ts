import type { DriverWithLink } from "@drivesaathi/shared/api/schemas/driver-record";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

export async function loadDriver(visit: LoaderFunctionArgs): Promise<{ driver: DriverWithLink }> {
  await requireStaff(visit, "drivers:manage");
  return {
    driver: orThrow(await callService(visit, "showDriverRecord", { driverId: routeNumber(visit, "driverId") })),
  };
}
