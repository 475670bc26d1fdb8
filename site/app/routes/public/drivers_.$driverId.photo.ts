import type { LoaderFunctionArgs } from "@remix-run/node";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayFile } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  // Its address changes with its content.
  const forEver = { "Cache-Control": "public, max-age=31536000, immutable" };
  return orThrow(await relayFile(visit, "downloadPhoto", { driverId: routeNumber(visit, "driverId") }, forEver));
}
