import type { LoaderFunctionArgs } from "@remix-run/node";
import { attachment } from "~/server/http/attachment.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayFile } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit, "finance:manage");
  const id = routeNumber(visit, "payoutId");
  return orThrow(await relayFile(visit, "exportPayout", { id }, attachment(`payout-${id}.csv`)));
}
