import type { LoaderFunctionArgs } from "@remix-run/node";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayCalendarFile } from "~/server/service/bookings.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireAccount(visit);
  return orThrow(await relayCalendarFile(visit, routeId(visit, "bookingId")));
}
