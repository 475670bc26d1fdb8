import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { withoutSecrets } from "@drivesaathi/shared/runtime/without-secrets";
import type { ServerBuild } from "@remix-run/node";
import sirv from "sirv";
import { settings } from "../app/server/settings.server.ts";
import { requestIdOf } from "./admit.ts";
import { hooksOf } from "./by-language.ts";
import { createApp } from "./create-app.ts";
import { listen } from "./listen.ts";
import { timeRequests } from "./metrics.ts";
import { withPageCache } from "./page-cache.ts";

// This file runs as dist/main.js, beside the two halves of the Remix build.
const build: ServerBuild = await import(new URL("server/index.js", import.meta.url).href);

const serveFiles = sirv(fileURLToPath(new URL("client", import.meta.url)), {
  brotli: true,
  gzip: true,
  etag: true,
  extensions: [],
  setHeaders(response, path) {
    const isNamedByContent = path.startsWith("/assets/");
    response.setHeader(
      "Cache-Control",
      isNamedByContent ? "public, max-age=31536000, immutable" : "public, max-age=3600",
    );
  },
});

// The cache is ahead of Express, which costs several times as much as sending a finished page.
const server = createServer(withPageCache(build, createApp(serveFiles, build)));
const { log } = hooksOf(build);

function logWhenDone(request: IncomingMessage, response: ServerResponse): void {
  const startedAt = performance.now();
  const line = { requestId: requestIdOf(request), method: request.method, path: withoutSecrets(request.url ?? "") };
  response.on("close", () =>
    log.info({ ...line, status: response.statusCode, ms: Math.round(performance.now() - startedAt) }, "request"),
  );
}

if (log.isLevelEnabled("info")) server.prependListener("request", logWhenDone);
if (settings.METRICS_TOKEN) server.prependListener("request", timeRequests(build));
listen(server);
