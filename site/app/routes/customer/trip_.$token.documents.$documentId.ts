import type { LoaderFunctionArgs } from "@remix-run/node";
import { routeId, routeNumber } from "~/server/http/route-id.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayDocument } from "~/server/service/bills.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  return orThrow(await relayDocument(visit, `trips/${routeId(visit, "token")}`, routeNumber(visit, "documentId")));
}
