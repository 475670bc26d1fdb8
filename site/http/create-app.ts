import { randomUUID } from "node:crypto";
import { createRequestHandler } from "@remix-run/express";
import type { ServerBuild } from "@remix-run/node";
import compression from "compression";
import express, { type Express, type Request, type RequestHandler } from "express";
import { settings } from "../app/server/settings.server.ts";
import { refuseCrossSitePosts } from "./same-origin.ts";

const STANDING_HEADERS = {
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
  ...(settings.SITE_URL.startsWith("https:") && { "Strict-Transport-Security": "max-age=31536000" }),
};

function hasUsableUrl(request: Request): boolean {
  try {
    decodeURIComponent(new URL(`http://${request.headers.host}${request.url}`).pathname);
    return request.url.startsWith("/");
  } catch {
    return false;
  }
}

const admit: RequestHandler = (request, response, next) => {
  response.set(STANDING_HEADERS);
  if (!settings.TRUST_PROXY) delete request.headers["x-forwarded-host"];
  if (hasUsableUrl(request)) next();
  else response.status(400).type("text").send("That address is not a valid URL.");
};

// A refused form may stay in the browser's history; without it, Back leads to a "resubmit?" error page.
const keepOutOfCaches: RequestHandler = (request, response, next) => {
  response.set("Cache-Control", request.method === "POST" ? "private, no-cache" : "no-store");
  next();
};

export function createApp(serveFiles: RequestHandler, build: ServerBuild | (() => Promise<ServerBuild>)): Express {
  const pages = createRequestHandler({
    build,
    getLoadContext: (request) => ({ clientAddress: request.ip ?? "unknown", requestId: randomUUID() }),
  });
  return express()
    .disable("x-powered-by")
    .set("trust proxy", settings.TRUST_PROXY)
    .use(admit, refuseCrossSitePosts(settings.SITE_URL), serveFiles, keepOutOfCaches, compression(), pages);
}
