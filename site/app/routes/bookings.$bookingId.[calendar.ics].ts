import type { LoaderFunctionArgs } from "@remix-run/node";
import { relayCalendarFile } from "~/server/booking-service/bookings.server.ts";
import { requireAccount } from "~/server/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { routeId } from "~/server/route-id.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireAccount(visit);
  return orThrow(await relayCalendarFile(visit, routeId(visit, "bookingId")));
}
