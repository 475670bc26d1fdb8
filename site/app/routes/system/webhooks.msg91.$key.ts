import { MAX_STATUS_BATCH_BYTES } from "@drivesaathi/shared/domain/limits";
import { type ActionFunctionArgs, json } from "@remix-run/node";
import { readBody } from "~/server/forms/read-form.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { callService } from "~/server/service/call.server.ts";

export async function action(visit: ActionFunctionArgs): Promise<Response> {
  const body = await readBody(visit.request, MAX_STATUS_BATCH_BYTES);
  const reply = await callService(visit, "receiveSmsReport", {
    input: { key: routeId(visit, "key"), body: body.toString() },
  });
  return reply.ok ? json(reply.value) : json(reply.problem, reply.problem.status);
}

export function loader(): Response {
  return new Response("MSG91 posts its reports here.", { status: 405, headers: { Allow: "POST" } });
}
