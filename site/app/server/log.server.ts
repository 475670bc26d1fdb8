import { AsyncLocalStorage } from "node:async_hooks";
import { pino } from "pino";
import { settings } from "./settings.server.ts";

/** The id of the request in hand, which the back ends are sent and log too. */
export const requestIds = new AsyncLocalStorage<string>();

export const log = pino({
  name: "site",
  level: settings.LOG_LEVEL,
  mixin: () => ({ requestId: requestIds.getStore() }),
});
