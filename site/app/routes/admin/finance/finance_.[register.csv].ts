import type { LoaderFunctionArgs } from "@remix-run/node";
import { requestedMonth } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayRegister } from "~/server/service/finance.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit);
  return orThrow(await relayRegister(visit, "register", requestedMonth(visit.request)));
}
