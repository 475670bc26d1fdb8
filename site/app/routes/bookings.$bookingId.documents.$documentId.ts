import type { LoaderFunctionArgs } from "@remix-run/node";
import { relayDocument } from "~/server/booking-service/bills.server.ts";
import { requireAccount } from "~/server/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { routeId, routeNumber } from "~/server/route-id.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireAccount(visit);
  return orThrow(
    await relayDocument(visit, `bookings/${routeId(visit, "bookingId")}`, routeNumber(visit, "documentId")),
  );
}
