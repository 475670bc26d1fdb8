import { HEADER } from "@drivesaathi/shared/api/headers";
import { problemSchema } from "@drivesaathi/shared/api/schemas/problem";
import { withoutSecrets } from "@drivesaathi/shared/runtime/without-secrets";
import { z } from "zod";
import type { Visit } from "~/server/http/visit.server.ts";
import { log } from "~/server/log.server.ts";
import { sessionToken } from "~/server/login/session-cookie.server.ts";
import { type Reply, UNANSWERED, UNAVAILABLE } from "~/server/reply.server.ts";
import { settings } from "~/server/settings.server.ts";

// A write waits longer, because giving up on one leaves the visitor unsure whether it happened.
const READ_TIMEOUT_MS = 4000;
const WRITE_TIMEOUT_MS = 15_000;

type Method = "GET" | "POST" | "PUT" | "DELETE";

export const doneSchema = z.object({ done: z.literal(true) });
export type Done = z.infer<typeof doneSchema>;

function neverConnected(error: unknown): boolean {
  const { code } = (error as { cause?: { code?: string } }).cause ?? {};
  return code === "ECONNREFUSED" || code === "ENOTFOUND";
}

async function exchange<Value>(
  visit: Visit,
  { method, path, input, timeoutMs }: { method: Method; path: string; input: object | undefined; timeoutMs: number },
  read: (response: Response) => Promise<Value>,
): Promise<Reply<Value>> {
  const { clientAddress, requestId } = visit.context;
  const token = await sessionToken(visit);
  const isRead = method === "GET";
  const url = new URL(path, `${settings.BOOKING_URL}/api/v1/`);
  for (const [name, value] of Object.entries((isRead && input) || {})) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  // Not AbortSignal.timeout, which would go on to cut off a long download.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeoutMs);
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
      signal: patience.signal,
    });
    return response.ok
      ? { ok: true, value: await read(response) }
      : { ok: false, problem: problemSchema.parse(await response.json()) };
  } catch (error) {
    log.error(
      { method, path: withoutSecrets(url.pathname), reason: String(error) },
      "the booking service did not answer",
    );
    return { ok: false, problem: isRead || neverConnected(error) ? UNAVAILABLE : UNANSWERED };
  } finally {
    clearTimeout(timer);
  }
}

/** `input` becomes the query string of a GET, and the JSON body of anything else. The service checks it, and takes numbers as text. */
export function callService<Value>(
  visit: Visit,
  method: Method,
  path: string,
  schema: z.ZodType<Value>,
  input?: object,
  timeoutMs = method === "GET" ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS,
): Promise<Reply<Value>> {
  return exchange(visit, { method, path, input, timeoutMs }, async (response) =>
    schema.parse(response.status === 204 ? null : await response.json()),
  );
}

/** A file from the service, passed on as it arrives. */
export function relayFile(
  visit: Visit,
  path: string,
  headers: Record<string, string>,
  query?: object,
): Promise<Reply<Response>> {
  return exchange(visit, { method: "GET", path, input: query, timeoutMs: READ_TIMEOUT_MS }, async (response) => {
    const passed = ["Content-Type", "Content-Disposition"].flatMap((name) =>
      response.headers.has(name) ? [[name, response.headers.get(name)]] : [],
    );
    return new Response(response.body, { headers: { ...Object.fromEntries(passed), ...headers } });
  });
}
