import { HEADER } from "@drivesaathi/shared/api/headers";
import { OPENED_VERSION_HEADER } from "@drivesaathi/shared/api/opened-version";
import type { Problem } from "@drivesaathi/shared/api/schemas/problem";
import qs from "qs";
import { z } from "zod";
import { log, requestIds } from "~/server/log.server.ts";
import { type Reply, UNAVAILABLE } from "~/server/reply.server.ts";
import { settings } from "~/server/settings.server.ts";

const READ_TIMEOUT_MS = 3000;
const WRITE_TIMEOUT_MS = 8000;
const UPLOAD_TIMEOUT_MS = 60_000;

export const UNANSWERED: Problem = {
  ...UNAVAILABLE,
  detail: "Our system did not answer in time, so this may have gone through after all. Trying again does no harm.",
};

interface Options {
  /** Built by us, never a visitor's own query string: the token can read drafts. */
  query?: object;
  data?: object;
  upload?: FormData;
  clientAddress?: string;
  openedVersion?: string;
}

const errorSchema = z.object({
  error: z.object({
    message: z.string(),
    details: z
      .object({ errors: z.array(z.object({ path: z.array(z.coerce.string()), message: z.string() })).default([]) })
      .nullish(),
  }),
});

const CODES: Record<number, Problem["code"]> = {
  400: "invalid_input",
  404: "not_found",
  409: "changed_meanwhile",
  413: "body_too_large",
  429: "too_many_attempts",
};

const camelCase = (name = ""): string => name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

/** Any other status, a refused token included, is our failure and not the visitor's. */
function refusalOf(response: Response, body: unknown): Problem {
  const { status, statusText } = response;
  const code = CODES[status];
  if (!code) throw new Error(`status ${status}`);
  const { message, details } = errorSchema.parse(body).error;
  const fieldErrors = Object.fromEntries(
    (details?.errors ?? []).map(({ path, message }) => [camelCase(path[0]), message]),
  );
  return {
    title: statusText,
    status,
    code,
    detail: status === 404 ? "It may have been deleted." : message,
    fieldErrors,
  };
}

export async function callCms<Value>(
  method: "GET" | "POST" | "PUT" | "DELETE",
  path: string,
  schema: z.ZodType<Value>,
  { query, data, upload, clientAddress, openedVersion }: Options = {},
): Promise<Reply<Value>> {
  const timeoutMs = method === "GET" ? READ_TIMEOUT_MS : upload ? UPLOAD_TIMEOUT_MS : WRITE_TIMEOUT_MS;
  try {
    const response = await fetch(
      `${settings.CMS_LOCAL_URL}${path}?${qs.stringify(query, { encodeValuesOnly: true })}`,
      {
        method,
        headers: {
          authorization: `Bearer ${settings.CMS_TOKEN}`,
          [HEADER.requestId]: requestIds.getStore() ?? "",
          ...(data && { "content-type": "application/json" }),
          ...(clientAddress && { [HEADER.clientAddress]: clientAddress }),
          ...(openedVersion && { [OPENED_VERSION_HEADER]: encodeURI(openedVersion) }),
        },
        body: data ? JSON.stringify({ data }) : upload,
        signal: AbortSignal.timeout(timeoutMs),
      },
    );
    const body: unknown = response.status === 204 ? null : await response.json();
    return response.ok ? { ok: true, value: schema.parse(body) } : { ok: false, problem: refusalOf(response, body) };
  } catch (error) {
    log.warn({ method, path, reason: String(error) }, "the CMS did not answer");
    const mayHaveWritten = method !== "GET" && error instanceof Error && error.name === "TimeoutError";
    return { ok: false, problem: mayHaveWritten ? UNANSWERED : UNAVAILABLE };
  }
}

/** A stored upload's bytes. */
export async function downloadFromCms(name: string): Promise<Reply<Buffer | null>> {
  try {
    const response = await fetch(`${settings.CMS_LOCAL_URL}/uploads/${name}`, {
      signal: AbortSignal.timeout(READ_TIMEOUT_MS),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (response.status >= 500) throw new Error(`status ${response.status}`);
    return { ok: true, value: response.ok ? bytes : null };
  } catch (error) {
    log.warn({ name, reason: String(error) }, "the CMS did not send an upload");
    return { ok: false, problem: UNAVAILABLE };
  }
}
