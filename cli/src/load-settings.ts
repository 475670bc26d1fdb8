import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseSettings, type Settings, SetupError, settingsSchema } from "@drivesaathi/shared/runtime/settings";
import { explicitDatabaseUrl } from "./database-url.ts";
import { dropSecretsFromEnvironment } from "./secret-settings.ts";

const RAZORPAY_KEYS = ["RAZORPAY_KEY_ID", "RAZORPAY_KEY_SECRET", "RAZORPAY_WEBHOOK_SECRET"] as const;

export type ResolvedSettings = Settings &
  Required<
    Pick<
      Settings,
      "SITE_URL" | "CMS_URL" | "BOOKING_URL" | "CMS_LOCAL_URL" | "SITE_LOCAL_URL" | "BACKUP_DIR" | "BACKUP_DAYS"
    >
  >;

/** The address at which this machine reaches something that listens on `host`. */
function localUrl(host: string, port: number): string {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

function browserUrl(host: string, port: number): string {
  return localUrl(host, port).replace("127.0.0.1", "localhost");
}

/** The Fetch standard's, from 1024 up. Node's `fetch` will not call them, and so no other part could. */
const BLOCKED_PORTS = [
  1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10_080,
];

function refuseBlockedPorts(settings: Settings): void {
  for (const [name, ownUrl] of [
    ["BOOKING_PORT", settings.BOOKING_URL],
    ["CMS_PORT", settings.CMS_LOCAL_URL],
  ] as const) {
    if (!ownUrl && BLOCKED_PORTS.includes(settings[name]))
      throw new SetupError(`Browsers and Node refuse to call port ${settings[name]}; set ${name} to another.`);
  }
}

/** The environment wins over a .env file in the current folder. Call it once: it takes the secrets away. */
export function loadSettings(overrides: Record<string, string> = {}): ResolvedSettings {
  if (existsSync(".env")) process.loadEnvFile();
  const settings = parseSettings(settingsSchema, { ...process.env, ...overrides });
  dropSecretsFromEnvironment();
  refuseBlockedPorts(settings);
  const missingKeys = RAZORPAY_KEYS.filter((name) => !settings[name]);
  if (missingKeys.length % RAZORPAY_KEYS.length > 0)
    throw new SetupError(`Online payment needs ${missingKeys.join(" and ")} as well.`);

  return {
    ...settings,
    SITE_URL: settings.SITE_URL ?? browserUrl(settings.HOST, settings.PORT),
    CMS_URL: settings.CMS_URL ?? browserUrl(settings.CMS_HOST, settings.CMS_PORT),
    DATA_DIR: resolve(settings.DATA_DIR),
    DATABASE_URL: settings.DATABASE_URL && explicitDatabaseUrl(settings.DATABASE_URL),
    BOOKING_URL: settings.BOOKING_URL ?? localUrl(settings.BOOKING_HOST, settings.BOOKING_PORT),
    CMS_LOCAL_URL: settings.CMS_LOCAL_URL ?? localUrl(settings.CMS_HOST, settings.CMS_PORT),
    SITE_LOCAL_URL: settings.SITE_LOCAL_URL ?? localUrl(settings.HOST, settings.PORT),
    BACKUP_DIR: resolve(settings.BACKUP_DIR ?? join(settings.DATA_DIR, "backups")),
    BACKUP_DAYS: settings.BACKUP_DAYS ?? (settings.DATABASE_URL ? 0 : 7),
  };
}
