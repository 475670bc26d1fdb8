import type { LoaderFunctionArgs } from "@remix-run/node";
import { routeId, routeNumber } from "~/server/http/route-id.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayFile } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const params = { token: routeId(visit, "token"), id: routeNumber(visit, "documentId") };
  return orThrow(await relayFile(visit, "downloadGuestDocument", params));
}
