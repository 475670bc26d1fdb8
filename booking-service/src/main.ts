import { type PartReport, reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { parseSettings } from "@drivesaathi/shared/runtime/settings";
import { createApp } from "./app.ts";
import { runWorkers } from "./platform/run-workers.ts";
import { serviceSettingsSchema } from "./platform/settings.ts";
import { prepare } from "./prepare.ts";
import { WORKERS } from "./workers.ts";

function report(message: PartReport): void {
  process.send?.(message);
}

async function main(): Promise<void> {
  const settings = parseSettings(serviceSettingsSchema, process.env);
  const { deps, createdFirstStaff } = await prepare(settings, Date.now);
  if (createdFirstStaff) report({ kind: "first-account-created" });

  const app = await createApp(deps);
  const stopWorkers = runWorkers(deps, WORKERS);
  app.addHook("onClose", () => stopWorkers().then(() => deps.db.destroy()));
  await app.listen({ host: settings.BOOKING_HOST, port: settings.BOOKING_PORT });

  function stop(): void {
    // A connection that falls idle from now on would otherwise keep the server open.
    setInterval(() => app.server.closeIdleConnections(), 50);
    void app.close().finally(() => process.exit());
  }
  for (const event of ["SIGINT", "SIGTERM", "disconnect"]) process.on(event, stop);
  report({ kind: "ready" });
}

main().catch((error: unknown) => {
  const reason = reasonOf(error);
  if (process.send) process.send({ kind: "failed", reason } satisfies PartReport, () => process.exit(1));
  else throw error;
});
