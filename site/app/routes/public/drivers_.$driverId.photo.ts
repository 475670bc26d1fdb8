import type { LoaderFunctionArgs } from "@remix-run/node";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayPhoto } from "~/server/service/drivers.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  return orThrow(await relayPhoto(visit, routeNumber(visit, "driverId")));
}
