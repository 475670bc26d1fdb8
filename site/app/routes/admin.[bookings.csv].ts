import type { LoaderFunctionArgs } from "@remix-run/node";
import { relayBookingsCsv } from "~/server/booking-service/desk.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { listQuery } from "~/server/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit);
  return orThrow(await relayBookingsCsv(visit, listQuery(visit.request)));
}
