import { constants } from "node:zlib";
import compression from "compression";
import express, { type Express, type RequestHandler } from "express";
import { settings } from "../app/server/settings.server.ts";
import { admit } from "./admit.ts";
import type { Build } from "./by-language.ts";
import { serveMetrics } from "./metrics.ts";
import { refuseCrossSitePosts } from "./same-origin.ts";
import { servePages } from "./serve-pages.ts";
import { takeTurns } from "./take-turns.ts";

// A refused form may stay in the browser's history; without it, Back leads to a "resubmit?" error page.
const keepOutOfCaches: RequestHandler = (request, response, next) => {
  response.set("Cache-Control", request.method === "POST" ? "private, no-cache" : "no-store");
  next();
};

/** For pages that are made afresh. The usual settings take twice as long to save a twentieth. */
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 3, [constants.BROTLI_PARAM_LGWIN]: 17 } };

export function createApp(serveFiles: RequestHandler, build: Build): Express {
  return express()
    .disable("x-powered-by")
    .set("trust proxy", settings.TRUST_PROXY)
    .use(admit, refuseCrossSitePosts(settings.SITE_URL), serveFiles, keepOutOfCaches)
    .get("/metrics", serveMetrics)
    .use(takeTurns(), compression({ brotli: QUICK_BROTLI }), servePages(build));
}
