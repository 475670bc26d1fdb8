import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { readQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { type AnyDriver, quoteAnyDriver } from "./bookings_.new/find-offer.server.ts";

/** Asked by New Booking as its fields change. */
export async function loader(visit: LoaderFunctionArgs): Promise<TypedResponse<AnyDriver>> {
  await requireStaff(visit, "bookings:write");
  return json(await quoteAnyDriver(visit, readQuery(visit.request)));
}
