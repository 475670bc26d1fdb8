import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { readQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { type Call, lookUpCaller } from "./bookings_.new/look-up-caller.server.ts";

/** Asked by New Booking once a number has been typed. */
export async function loader(visit: LoaderFunctionArgs): Promise<TypedResponse<Call>> {
  await requireStaff(visit, "bookings:write");
  return json(await lookUpCaller(visit, readQuery(visit.request).phone));
}
