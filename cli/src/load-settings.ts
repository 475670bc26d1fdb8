import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseSettings, type Settings, settingsSchema } from "@drivesaathi/shared/schemas/settings";

export type ResolvedSettings = Settings & { SITE_URL: string };

/** The address at which this machine reaches something that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

/** The environment wins over a .env file in the current folder. */
export function loadSettings(): ResolvedSettings {
  if (existsSync(".env")) process.loadEnvFile();
  const settings = parseSettings(settingsSchema, process.env);
  const SITE_URL = settings.SITE_URL ?? localUrl(settings.HOST, settings.PORT).replace("127.0.0.1", "localhost");
  return { ...settings, SITE_URL, DATA_DIR: resolve(settings.DATA_DIR) };
}
