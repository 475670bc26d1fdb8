import compression from "compression";
import express, { type Express, type RequestHandler } from "express";
import { settings } from "../app/server/settings.server.ts";
import { admit } from "./admit.ts";
import type { Build } from "./by-language.ts";
import { refuseCrossSitePosts } from "./same-origin.ts";
import { servePages } from "./serve-pages.ts";

// A refused form may stay in the browser's history; without it, Back leads to a "resubmit?" error page.
const keepOutOfCaches: RequestHandler = (request, response, next) => {
  response.set("Cache-Control", request.method === "POST" ? "private, no-cache" : "no-store");
  next();
};

export function createApp(serveFiles: RequestHandler, build: Build): Express {
  return express()
    .disable("x-powered-by")
    .set("trust proxy", settings.TRUST_PROXY)
    .use(admit, refuseCrossSitePosts(settings.SITE_URL), serveFiles, keepOutOfCaches, compression(), servePages(build));
}
