import { fileURLToPath } from "node:url";
import type { Listener } from "./check-ports.ts";
import { localUrl, type ResolvedSettings } from "./load-settings.ts";
import { codePath } from "./paths.ts";
import type { Secrets } from "./secrets.ts";

export type Mode = "production" | "development";

/** One process of the product. */
export interface Part {
  name: string;
  listener: Listener;
  cwd: string;
  /** A script for Node, and its arguments. */
  command: [string, ...string[]];
  /** What this part gets beyond the operator's settings. Each sees only the secrets it needs. */
  env: Record<string, string>;
}

export function describeParts(mode: Mode, settings: ResolvedSettings, secrets: Secrets, firstPassword: string): Part[] {
  const { AUTH_SECRET, COOKIE_SECRET, SITE_KEY } = secrets;
  const common = { NODE_ENV: mode, SITE_URL: settings.SITE_URL, DATA_DIR: settings.DATA_DIR, SITE_KEY };
  const tsx = fileURLToPath(import.meta.resolve("tsx/cli"));
  const isDev = mode === "development";
  return [
    {
      name: "booking service",
      listener: {
        host: settings.BOOKING_HOST,
        hostSetting: "BOOKING_HOST",
        port: settings.BOOKING_PORT,
        portSetting: "BOOKING_PORT",
      },
      cwd: codePath("booking-service"),
      command: isDev
        ? [tsx, "watch", "--clear-screen=false", "src/main.ts"]
        : [codePath("booking-service/dist/main.js")],
      env: { ...common, AUTH_SECRET, ADMIN_PASSWORD: firstPassword },
    },
    {
      name: "site",
      listener: { host: settings.HOST, hostSetting: "HOST", port: settings.PORT, portSetting: "PORT" },
      cwd: codePath("site"),
      command: isDev ? [tsx, "http/dev.ts"] : [codePath("site/dist/main.js")],
      env: { ...common, COOKIE_SECRET, BOOKING_URL: localUrl(settings.BOOKING_HOST, settings.BOOKING_PORT) },
    },
  ];
}
