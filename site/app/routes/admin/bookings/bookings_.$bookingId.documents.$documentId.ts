import type { LoaderFunctionArgs } from "@remix-run/node";
import { routeId, routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayDocument } from "~/server/service/bills.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit);
  return orThrow(
    await relayDocument(visit, `admin/bookings/${routeId(visit, "bookingId")}`, routeNumber(visit, "documentId")),
  );
}
