import type { LoaderFunctionArgs } from "@remix-run/node";
import { relayPhoto } from "~/server/booking-service/drivers.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { routeNumber } from "~/server/route-id.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  return orThrow(await relayPhoto(visit, routeNumber(visit, "driverId")));
}
