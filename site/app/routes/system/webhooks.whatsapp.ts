import { MAX_STATUS_BATCH_BYTES } from "@drivesaathi/shared/domain/limits";
import { type ActionFunctionArgs, json, type LoaderFunctionArgs } from "@remix-run/node";
import { readBody } from "~/server/forms/read-form.server.ts";
import { callService } from "~/server/service/call.server.ts";

/** The signature is over the raw bytes, so they go to the booking service untouched. */
export async function action(visit: ActionFunctionArgs): Promise<Response> {
  const body = await readBody(visit.request, MAX_STATUS_BATCH_BYTES);
  const reply = await callService(visit, "receiveWhatsAppWebhook", {
    input: { body: body.toString("base64"), signature: visit.request.headers.get("X-Hub-Signature-256") ?? "" },
  });
  return reply.ok ? json(reply.value) : json(reply.problem, reply.problem.status);
}

/** Meta asks once, when the webhook is set up. */
export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const query = new URL(visit.request.url).searchParams;
  const reply = await callService(visit, "checkWhatsAppSubscription", {
    input: { verifyToken: query.get("hub.verify_token") ?? "" },
  });
  if (!reply.ok) return json(reply.problem, reply.problem.status);
  return new Response(query.get("hub.challenge"), { headers: { "Content-Type": "text/plain; charset=utf-8" } });
}
