import type { LoaderFunctionArgs } from "@remix-run/node";
import { routeId } from "~/server/http/route-id.server.ts";
import { callService } from "~/server/service/call.server.ts";

/** What an open page compares with its own. A link that has ended is a change too. */
export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const reply = await callService(visit, "followTrip", { token: routeId(visit, "token") });
  const status = reply.ok || reply.problem.status === 404 ? 200 : reply.problem.status;
  return new Response(reply.ok ? reply.value.stamp : "", { status, headers: { "Content-Type": "text/plain" } });
}
