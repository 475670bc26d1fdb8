import type { LoaderFunctionArgs } from "@remix-run/node";
import { relayRegister } from "~/server/booking-service/finance.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { requestedMonth } from "~/server/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit);
  return orThrow(await relayRegister(visit, "entries", requestedMonth(visit.request)));
}
