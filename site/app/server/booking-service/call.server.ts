import { HEADER } from "@drivesaathi/shared/headers";
import { problemSchema } from "@drivesaathi/shared/schemas/problem";
import type { z } from "zod";
import { log } from "../log.server.ts";
import { type Reply, UNAVAILABLE } from "../reply.server.ts";
import { sessionToken } from "../session-cookie.server.ts";
import { settings } from "../settings.server.ts";
import type { Visit } from "../visit.server.ts";

// A write waits longer, because giving up on one leaves the visitor unsure whether it happened.
const READ_TIMEOUT_MS = 4000;
const WRITE_TIMEOUT_MS = 15_000;

type Method = "GET" | "POST" | "PUT" | "DELETE";

/** `input` becomes the query string of a GET, and the JSON body of anything else. */
export async function callService<Value>(
  visit: Visit,
  method: Method,
  path: string,
  schema: z.ZodType<Value>,
  input?: object,
): Promise<Reply<Value>> {
  const { clientAddress, requestId } = visit.context;
  const token = await sessionToken(visit);
  const isRead = method === "GET";
  const url = new URL(path, `${settings.BOOKING_URL}/api/v1/`);
  for (const [name, value] of Object.entries((isRead && input) || {})) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  try {
    const response = await fetch(url, {
      method,
      headers: {
        [HEADER.siteKey]: settings.SITE_KEY,
        [HEADER.clientAddress]: clientAddress,
        [HEADER.requestId]: requestId,
        ...(token && { authorization: `Bearer ${token}` }),
        ...(!isRead && { "content-type": "application/json" }),
      },
      body: isRead ? undefined : JSON.stringify(input ?? {}),
      signal: AbortSignal.timeout(isRead ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS),
    });
    const body: unknown = response.status === 204 ? null : await response.json();
    return response.ok ? { ok: true, value: schema.parse(body) } : { ok: false, problem: problemSchema.parse(body) };
  } catch (error) {
    log.error({ requestId, method, path: url.pathname, reason: String(error) }, "the booking service did not answer");
    return { ok: false, problem: UNAVAILABLE };
  }
}
