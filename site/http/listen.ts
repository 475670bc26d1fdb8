import type { Server } from "node:http";
import type { PartReport } from "@drivesaathi/shared/part-report";
import { settings } from "../app/server/settings.server.ts";

/** Opens the port, and closes it when told to or when the `drivesaathi` command goes away. */
export function listen(server: Server): void {
  server.listen(settings.PORT, settings.HOST, () => process.send?.({ kind: "ready" } satisfies PartReport));
  const stop = (): void => {
    server.close(() => process.exit());
    // Browsers open spare connections that never carry a request, and close() would wait for them.
    setTimeout(() => server.closeAllConnections(), 2000).unref();
  };
  for (const event of ["SIGINT", "SIGTERM", "disconnect"]) process.on(event, stop);
}
