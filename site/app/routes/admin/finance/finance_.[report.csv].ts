import type { LoaderFunctionArgs } from "@remix-run/node";
import { attachment } from "~/server/http/attachment.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayFile } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit, "finance:manage");
  return orThrow(await relayFile(visit, "exportReport", { input: readQuery(visit.request) }, attachment("report.csv")));
}
