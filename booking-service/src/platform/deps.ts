import type { Logger } from "pino";
import type { Db } from "./database/tables.ts";
import type { ServiceSettings } from "./settings.ts";

/** Everything a use case may need from outside. */
export interface Deps {
  db: Db;
  settings: ServiceSettings;
  log: Logger;
  /** The time, in epoch milliseconds. */
  now: () => number;
}
