import { createServer } from "node:http";
import type { ServerBuild } from "@remix-run/node";
import { createServer as createViteServer } from "vite";
import { createApp } from "./create-app.ts";
import { listen } from "./listen.ts";

const server = createServer();
const vite = await createViteServer({ clearScreen: false, server: { middlewareMode: true, hmr: { server } } });
const latestBuild = (): Promise<ServerBuild> =>
  vite.ssrLoadModule("virtual:remix/server-build") as Promise<ServerBuild>;

listen(server.on("request", createApp(vite.middlewares, latestBuild)));
