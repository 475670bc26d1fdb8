import type { LoaderFunctionArgs } from "@remix-run/node";
import { attachment } from "~/server/http/attachment.server.ts";
import { readQuery, requestedMonth } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayFile } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit, "finance:manage");
  // A mistyped month is refused, so that nobody files another one in its place.
  const { month = requestedMonth(visit.request) } = readQuery(visit.request);
  return orThrow(await relayFile(visit, "exportTally", { input: { month } }, attachment(`tally-${month}.xml`)));
}
