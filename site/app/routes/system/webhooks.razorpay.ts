import { MAX_WEBHOOK_BYTES } from "@drivesaathi/shared/domain/limits";
import type { ActionFunctionArgs } from "@remix-run/node";
import { json } from "@remix-run/node";
import { readBody } from "~/server/forms/read-form.server.ts";
import { callService } from "~/server/service/call.server.ts";

/** The signature is over the raw bytes, so they go to the booking service untouched. */
export async function action(visit: ActionFunctionArgs): Promise<Response> {
  const body = await readBody(visit.request, MAX_WEBHOOK_BYTES);
  const reply = await callService(visit, "receiveWebhook", {
    input: { body: body.toString("base64"), signature: visit.request.headers.get("X-Razorpay-Signature") ?? "" },
  });
  return reply.ok ? json(reply.value) : json(reply.problem, reply.problem.status);
}

export function loader(): Response {
  return new Response("Razorpay posts its events here.", { status: 405, headers: { Allow: "POST" } });
}
