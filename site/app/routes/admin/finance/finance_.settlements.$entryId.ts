import type { LoaderFunctionArgs } from "@remix-run/node";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayFile } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit, "finance:manage");
  return orThrow(await relayFile(visit, "downloadSettlement", { id: routeNumber(visit, "entryId") }));
}
