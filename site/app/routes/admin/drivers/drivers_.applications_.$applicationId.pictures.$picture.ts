import type { LoaderFunctionArgs } from "@remix-run/node";
import { routeId, routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayFile } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit, "drivers:manage");
  const params = { id: routeNumber(visit, "applicationId"), picture: routeId(visit, "picture") };
  return orThrow(
    await relayFile(visit, "downloadApplicationPicture", params, { "Cache-Control": "private, no-store" }),
  );
}
