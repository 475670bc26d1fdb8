import {
  API,
  type InputOf,
  type Operation,
  type OperationWith,
  type OutputOf,
  type ParamsOf,
} from "@drivesaathi/shared/api/contract";
import { type Endpoint, splitRoute } from "@drivesaathi/shared/api/endpoint";
import { IMPORTS_ENDPOINTS } from "@drivesaathi/shared/api/endpoints/imports";
import { SERIES_ENDPOINTS } from "@drivesaathi/shared/api/endpoints/series";
import { HEADER } from "@drivesaathi/shared/api/headers";
import { problemSchema } from "@drivesaathi/shared/api/schemas/problem";
import { type Dispatcher, request } from "undici";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { safeId } from "~/server/http/route-id.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { currentLanguage } from "~/server/language.server.ts";
import { log } from "~/server/log.server.ts";
import { sessionToken } from "~/server/login/session-cookie.server.ts";
import { failedWith, type Reply, UNANSWERED, UNAVAILABLE } from "~/server/reply.server.ts";
import { settings } from "~/server/settings.server.ts";

// A write waits longer, because giving up on one leaves the visitor unsure whether it happened.
const READ_TIMEOUT_MS = 4000;
const WRITE_TIMEOUT_MS = 15_000;

const OWN_TIMEOUTS_MS: Partial<Record<Operation, number>> = {
  ...Object.fromEntries(
    [...Object.keys(IMPORTS_ENDPOINTS), ...Object.keys(SERIES_ENDPOINTS), "invoiceMonth"].map((operation) => [
      operation,
      60_000,
    ]),
  ),
  // Each reads or writes a whole month, or a whole fleet, before it can answer.
  exportGstr1: 60_000,
  showReport: 60_000,
  exportReport: 60_000,
  settleAllDrivers: 60_000,
  // A month's invoice may list a thousand duties.
  downloadCompanyDocument: 30_000,
  downloadOwnCompanyDocument: 30_000,
  downloadDocument: 30_000,
  // Razorpay gives a webhook five seconds.
  receiveWebhook: 4500,
  // Someone is waiting, and what they did is safe without these.
  acknowledgeContact: 2000,
  setOwnLanguage: 2000,
  setGuestLanguage: 2000,
  announceContentChange: 1000,
};

/** The service checks each value, and takes numbers as text, so a form's fields can be sent as they were typed. */
type Typed<Name extends Operation> = { [Field in keyof InputOf<Name>]?: InputOf<Name>[Field] | string };

/** The parameters of an operation's path, and its input. */
type Call<Name extends Operation> = { [Param in keyof ParamsOf<Name>]: string | number } extends infer Params
  ? (Params extends object ? Params : unknown) & { input?: InputOf<Name> extends object ? Typed<Name> : Fields }
  : never;

type Arguments<Name extends Operation> = ParamsOf<Name> extends object ? [call: Call<Name>] : [call?: Call<Name>];

type FileOperation = OperationWith<{ file: string }>;

function neverConnected(error: unknown): boolean {
  const { code } = error as { code?: string };
  return code === "ECONNREFUSED" || code === "ENOTFOUND";
}

async function exchange<Value>(
  visit: Visit,
  operation: Operation,
  { input, ...params }: { input?: object } & Record<string, unknown>,
  read: (response: Dispatcher.ResponseData) => Promise<Value>,
): Promise<Reply<Value>> {
  const { clientAddress, requestId } = visit.context;
  const token = await sessionToken(visit);
  const { method, path } = splitRoute(API[operation]);
  const isRead = method === "GET";
  const timeoutMs = OWN_TIMEOUTS_MS[operation] ?? (isRead ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS);
  const url = new URL(
    `${settings.BOOKING_URL}/api/v1${path.replace(/:(\w+)/g, (_, name) => safeId(String(params[name])))}`,
  );
  for (const [name, value] of Object.entries((isRead && input) || {})) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  // Not AbortSignal.timeout, which would go on to cut off a long download.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeoutMs);
  try {
    // Not fetch, whose streams and Request objects cost several times as much as the call itself.
    const response = await request(url, {
      method: method as Dispatcher.HttpMethod,
      headers: {
        [HEADER.siteKey]: settings.SITE_KEY,
        [HEADER.clientAddress]: clientAddress,
        [HEADER.requestId]: requestId,
        [HEADER.language]: currentLanguage(),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(!isRead && { "content-type": "application/json" }),
      },
      body: isRead ? undefined : JSON.stringify(input ?? {}),
      signal: patience.signal,
    });
    return response.statusCode < 300
      ? { ok: true, value: await read(response) }
      : failedWith(problemSchema.parse(await response.body.json()));
  } catch (error) {
    log.error({ method, path, reason: String(error) }, "the booking service did not answer");
    return failedWith(isRead || neverConnected(error) ? UNAVAILABLE : UNANSWERED);
  } finally {
    clearTimeout(timer);
  }
}

/** Calls one operation of the contract, and parses its answer. */
export function callService<Name extends Exclude<Operation, FileOperation>>(
  visit: Visit,
  operation: Name,
  ...[call]: Arguments<Name>
): Promise<Reply<OutputOf<Name>>> {
  const { output }: Endpoint = API[operation];
  return exchange(visit, operation, call ?? {}, async (response) => {
    const body: unknown = response.statusCode === 204 ? null : await response.body.json();
    return output?.parse(body) as OutputOf<Name>;
  });
}

/** A file from the service, passed on as it arrives. */
export function relayFile<Name extends FileOperation>(
  visit: Visit,
  operation: Name,
  call: Call<Name>,
  headers: Record<string, string> = {},
): Promise<Reply<Response>> {
  return exchange(visit, operation, call ?? {}, async (response) => {
    const passed = ["content-type", "content-disposition"].flatMap((name) =>
      response.headers[name] ? [[name, response.headers[name]]] : [],
    );
    // Node takes any async iterable here, and reads it only as fast as the visitor does.
    return new Response(response.body as unknown as BodyInit, {
      headers: { ...Object.fromEntries(passed), ...headers },
    });
  });
}
