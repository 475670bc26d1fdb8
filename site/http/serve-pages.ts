import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createReadableStreamFromReadable, createRequestHandler, type ServerBuild } from "@remix-run/node";
import type { Request as ExpressRequest, Response as ExpressResponse, RequestHandler } from "express";
import type { serverHooks } from "../app/entry.server.tsx";
import { settings } from "../app/server/settings.server.ts";
import { requestIdOf } from "./admit.ts";

/** The Remix build is a bundle of its own, with its own caches and log, and this is the way in to them. */
export function hooksOf(build: ServerBuild): typeof serverHooks {
  return (build.entry.module as ServerBuild["entry"]["module"] & { serverHooks: typeof serverHooks }).serverHooks;
}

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

/** Remix's own Express adapter never waits for a slow reader, and would hold a whole export in memory. */
async function send(reply: Response, response: ExpressResponse): Promise<void> {
  response.status(reply.status);
  for (const [name, value] of reply.headers) {
    if (name === "set-cookie") response.append(name, value);
    else response.setHeader(name, value);
  }
  if (!reply.body) return void response.end();
  if (!reply.headers.has("content-disposition")) return void response.end(Buffer.from(await reply.arrayBuffer()));
  await pipeline(Readable.from(reply.body as unknown as AsyncIterable<Uint8Array>, { objectMode: false }), response);
}

const isAdmin = (path: string | null): boolean => /^\/admin([/?]|$)/.test(path ?? "");

/** Other pages do not know the admin's routes. Their router would use up the redirect's toast before it found that out. */
function enterAdminAfresh({ path }: ExpressRequest, { headers }: Response): void {
  if (!isAdmin(path) && isAdmin(headers.get("X-Remix-Redirect"))) headers.set("X-Remix-Reload-Document", "true");
}

export function servePages(build: ServerBuild | (() => Promise<ServerBuild>)): RequestHandler {
  const handleRequest = createRequestHandler(build, process.env.NODE_ENV);
  return async (request, response) => {
    const { catchUp, requestIds, log } = hooksOf(typeof build === "function" ? await build() : build);
    const context = { clientAddress: request.ip ?? "unknown", requestId: requestIdOf(request) };
    await requestIds.run(context.requestId, async () => {
      try {
        const fetchRequest = toFetchRequest(request, response);
        await catchUp();
        const reply = await handleRequest(fetchRequest, context);
        enterAdminAfresh(request, reply);
        await send(reply, response);
      } catch (error) {
        log.warn({ reason: String(error) }, "a reply was cut off");
        response.destroy();
      }
    });
  };
}
