import { join } from "node:path";
import { createStrapi } from "@strapi/strapi";

// What `strapi start` does, and it also keeps the `drivesaathi` command informed and ends when that does.
async function main(): Promise<void> {
  const strapi = createStrapi({ appDir: join(__dirname, ".."), distDir: __dirname });
  process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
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
