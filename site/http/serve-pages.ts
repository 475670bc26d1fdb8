import { STATUS_CODES } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createReadableStreamFromReadable } from "@remix-run/node";
import type { Request as ExpressRequest, Response as ExpressResponse, RequestHandler } from "express";
import { settings } from "../app/server/settings.server.ts";
import { requestIdOf } from "./admit.ts";
import { type Build, handleByLanguage, hooksOf, latest } from "./by-language.ts";
import { sendSentence, wantsPage } from "./send-sentence.ts";

/** Its address is built on SITE_URL, so no Host or forwarded header can reach a link. */
function toFetchRequest(request: ExpressRequest, response: ExpressResponse): Request {
  const leaving = new AbortController();
  response.on("close", () => response.writableFinished || leaving.abort());
  const hasBody = request.method !== "GET" && request.method !== "HEAD";
  return new Request(settings.SITE_URL + request.originalUrl, {
    method: request.method,
    headers: Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)]),
    signal: leaving.signal,
    ...(hasBody && { body: createReadableStreamFromReadable(request), duplex: "half" }),
  });
}

/** A route that gives a file has no page on which to show that it failed. */
const isBareProblem = ({ status, headers }: Response): boolean =>
  status >= 400 && Boolean(headers.get("content-type")?.includes("json"));

/** Remix's own Express adapter never waits for a slow reader, and would hold a whole export in memory. */
async function send(reply: Response, request: ExpressRequest, response: ExpressResponse): Promise<void> {
  response.status(reply.status);
  if (reply.status === 503) response.setHeader("Retry-After", 5);
  for (const [name, value] of reply.headers) {
    if (name === "set-cookie") response.append(name, value);
    else response.setHeader(name, value);
  }
  if (!reply.body) return void response.end();
  if (wantsPage(request) && isBareProblem(reply)) {
    const { detail = STATUS_CODES[reply.status] ?? "" } = (await reply.json()) as { detail?: string };
    return sendSentence(request, response, detail);
  }
  if (!reply.headers.has("content-disposition")) return void response.end(Buffer.from(await reply.arrayBuffer()));
  // The pipeline's own listeners would take it past the ten at which Node warns of a leak.
  response.setMaxListeners(20);
  await pipeline(Readable.from(reply.body as unknown as AsyncIterable<Uint8Array>, { objectMode: false }), response);
}

const isAdmin = (path: string | null): boolean => /^\/admin([/?]|$)/.test(path ?? "");

/** Other pages do not know the admin's routes. Their router would use up the redirect's toast before it found that out. */
function enterAdminAfresh({ path }: ExpressRequest, { headers }: Response): void {
  if (!isAdmin(path) && isAdmin(headers.get("X-Remix-Redirect"))) headers.set("X-Remix-Reload-Document", "true");
}

export function servePages(build: Build): RequestHandler {
  const handleRequest = handleByLanguage(build);
  return async (request, response) => {
    const { catchUp, requestIds, log } = hooksOf(await latest(build));
    const context = { clientAddress: request.ip ?? "unknown", requestId: requestIdOf(request) };
    await requestIds.run(context.requestId, async () => {
      try {
        const fetchRequest = toFetchRequest(request, response);
        await catchUp();
        const reply = await handleRequest(fetchRequest, context);
        enterAdminAfresh(request, reply);
        await send(reply, request, response);
      } catch (error) {
        log.warn({ reason: String(error) }, "a reply was cut off");
        response.destroy();
      }
    });
  };
}
