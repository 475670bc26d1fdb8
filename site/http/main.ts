import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import type { ServerBuild } from "@remix-run/node";
import sirv from "sirv";
import { createApp } from "./create-app.ts";
import { listen } from "./listen.ts";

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

listen(createServer(createApp(serveFiles, build)));
