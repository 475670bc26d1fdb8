import { pino } from "pino";
import { settings } from "./settings.server.ts";

export const log = pino({ name: "site", level: settings.LOG_LEVEL });
