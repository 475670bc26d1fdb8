import type { Server, ServerResponse } from "node:http";
import type { PartReport } from "@drivesaathi/shared/runtime/part-report";
import { STOP_PATIENCE_MS } from "@drivesaathi/shared/runtime/part-report";
import { settings } from "../app/server/settings.server.ts";

/** Opens the port. When told to stop, or when the `drivesaathi` command goes away, it finishes the requests in hand. */
export function listen(server: Server): void {
  let inHand = 0;
  let stopping = false;
  // Not left to close(), which would wait for the spare connections that browsers open and never use.
  const exitIfDone = (): void => void (stopping && inHand === 0 && process.exit());
  const finish = (): void => {
    inHand--;
    // After the other listeners, so that the last request is logged.
    if (stopping) setImmediate(exitIfDone);
  };
  server.prependListener("request", (_request, response: ServerResponse) => {
    inHand++;
    if (stopping) response.setHeader("connection", "close");
    response.on("close", finish);
  });

  server.listen(settings.PORT, settings.HOST, () => process.send?.({ kind: "ready" } satisfies PartReport));
  for (const event of ["SIGINT", "SIGTERM", "disconnect"]) {
    process.on(event, () => {
      stopping = true;
      server.close();
      setTimeout(() => process.exit(), STOP_PATIENCE_MS);
      exitIfDone();
    });
  }
}
