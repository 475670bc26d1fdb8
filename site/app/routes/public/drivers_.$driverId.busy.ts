import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { type Busy, busyFrom } from "~/server/bookings/busy-from.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";

/** Asked by the booking form whenever its date changes. */
export async function loader(visit: LoaderFunctionArgs): Promise<TypedResponse<Busy>> {
  return json(await busyFrom(visit, routeNumber(visit, "driverId"), readQuery(visit.request).date));
}
