import type { Listener } from "./check-ports.ts";
import { localUrl, type ResolvedSettings } from "./load-settings.ts";
import { codePath, strapiCli } from "./paths.ts";
import type { Secrets } from "./secrets.ts";

export type Mode = "production" | "development";

/** One process of the product. */
export interface Part {
  name: string;
  /** The admin that this part keeps the accounts of. */
  admin?: string;
  listener: Listener;
  cwd: string;
  nodeArgs: string[];
  /** The checked settings, and only the secrets that this part needs. */
  env: Record<string, string>;
  /** For a command that cannot report that it is ready: an address that answers once it is. */
  readyUrl?: string;
}

export function describeParts(
  mode: Mode,
  settings: ResolvedSettings,
  secrets: Secrets,
  firstPassword: string,
): [service: Part, ...others: Part[]] {
  const { AUTH_SECRET, COOKIE_SECRET, SITE_KEY, ...cmsSecrets } = secrets;
  const checked = Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, String(value)]));
  const common = { ...checked, NODE_ENV: mode, SITE_KEY, ADMIN_PASSWORD: firstPassword };
  const CMS_LOCAL_URL = localUrl(settings.CMS_HOST, settings.CMS_PORT);

  function part(name: string, folder: string, prefix: "" | "BOOKING_" | "CMS_", devArgs: string[]): Omit<Part, "env"> {
    const [hostSetting, portSetting] = [`${prefix}HOST`, `${prefix}PORT`] as const;
    return {
      name,
      listener: { host: settings[hostSetting], hostSetting, port: settings[portSetting], portSetting },
      cwd: codePath(folder),
      nodeArgs: mode === "development" ? devArgs : [codePath(folder, "dist/main.js")],
    };
  }

  return [
    {
      ...part("booking service", "booking-service", "BOOKING_", [
        "--watch",
        "--watch-preserve-output",
        "--import=tsx",
        "src/main.ts",
      ]),
      admin: "the staff admin",
      env: { ...common, AUTH_SECRET, CMS_LOCAL_URL, CMS_SERVICE_TOKEN: secrets.CMS_SERVICE_TOKEN },
    },
    {
      ...part("CMS", "cms", "CMS_", [strapiCli, "develop", "--no-install-deps", "--silent"]),
      admin: "Strapi",
      readyUrl: mode === "development" ? `${CMS_LOCAL_URL}/_health` : undefined,
      env: {
        ...common,
        ...cmsSecrets,
        SITE_LOCAL_URL: localUrl(settings.HOST, settings.PORT),
        STRAPI_TELEMETRY_DISABLED: "true",
      },
    },
    {
      ...part("site", "site", "", ["--import=tsx", "http/dev.ts"]),
      env: {
        ...common,
        ADMIN_PASSWORD: "",
        COOKIE_SECRET,
        CMS_TOKEN: secrets.CMS_TOKEN,
        CMS_LOCAL_URL,
        BOOKING_URL: localUrl(settings.BOOKING_HOST, settings.BOOKING_PORT),
      },
    },
  ];
}
