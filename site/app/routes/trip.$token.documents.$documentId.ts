import type { LoaderFunctionArgs } from "@remix-run/node";
import { relayDocument } from "~/server/booking-service/bills.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { routeId, routeNumber } from "~/server/route-id.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  return orThrow(await relayDocument(visit, `trips/${routeId(visit, "token")}`, routeNumber(visit, "documentId")));
}
