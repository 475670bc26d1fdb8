import { join } from "node:path";
import type { Core } from "@strapi/strapi";
import { createStrapi } from "@strapi/strapi";
import { shareSharp } from "./src/uploads/share-sharp.ts";

/** Strapi's own handlers cut off the requests in hand. */
function stopGently(strapi: Core.Strapi): void {
  const inHand = new Set<Promise<unknown>>();
  strapi.server.httpServer.on("request", (_request, response) => {
    const done: Promise<unknown> = new Promise((resolve) => response.on("close", resolve)).then(() =>
      inHand.delete(done),
    );
    inHand.add(done);
  });
  async function stop(): Promise<void> {
    if (strapi.server.httpServer.listening) strapi.server.httpServer.close();
    await Promise.all(inHand);
    await strapi.destroy().finally(() => process.exit());
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.removeAllListeners(signal);
  void new Promise((resolve) => {
    for (const event of ["SIGINT", "SIGTERM", "disconnect"]) process.on(event, resolve);
  }).then(stop);
}

// What `strapi start` does, and it also keeps the `drivesaathi` command informed and ends when that does.
async function main(): Promise<void> {
  shareSharp();
  const strapi = createStrapi({ appDir: join(__dirname, ".."), distDir: __dirname });
  stopGently(strapi);
  await strapi.load();
  await strapi.listen();
  process.send?.({ kind: "ready" });
}

main().catch((error: Error & { code?: string }) => {
  const reason = error.message || error.code;
  const where =
    error.code && process.env.DATABASE_URL ? `the database in DATABASE_URL cannot be used (${reason})` : reason;
  if (process.send) process.send({ kind: "failed", reason: where }, () => process.exit(1));
  else throw error;
});
