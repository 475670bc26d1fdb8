import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseSettings, type Settings, SetupError, settingsSchema } from "@drivesaathi/shared/schemas/settings";

const RAZORPAY_KEYS = ["RAZORPAY_KEY_ID", "RAZORPAY_KEY_SECRET", "RAZORPAY_WEBHOOK_SECRET"] as const;

export type ResolvedSettings = Settings & { SITE_URL: string; CMS_URL: string };

/** The address at which this machine reaches something that listens on `host`. */
export function localUrl(host: string, port: number): string {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

function browserUrl(host: string, port: number): string {
  return localUrl(host, port).replace("127.0.0.1", "localhost");
}

/** The environment wins over a .env file in the current folder. */
export function loadSettings(): ResolvedSettings {
  if (existsSync(".env")) process.loadEnvFile();
  const settings = parseSettings(settingsSchema, process.env);
  const missingKeys = RAZORPAY_KEYS.filter((name) => !settings[name]);
  if (missingKeys.length % RAZORPAY_KEYS.length > 0)
    throw new SetupError(`Online payment needs ${missingKeys.join(" and ")} as well.`);

  return {
    ...settings,
    SITE_URL: settings.SITE_URL ?? browserUrl(settings.HOST, settings.PORT),
    CMS_URL: settings.CMS_URL ?? browserUrl(settings.CMS_HOST, settings.CMS_PORT),
    DATA_DIR: resolve(settings.DATA_DIR),
  };
}
