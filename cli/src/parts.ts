import { SetupError } from "@drivesaathi/shared/runtime/settings";
import type { Listener } from "./check-ports.ts";
import type { ResolvedSettings } from "./load-settings.ts";
import { codePath, strapiCli } from "./paths.ts";
import { NO_SECRETS } from "./secret-settings.ts";
import type { Secrets } from "./secrets.ts";

export type Mode = "production" | "development";

/** One process of the product. */
export interface Part {
  /** As `--only` names it. */
  key: "service" | "cms" | "site";
  folder: string;
  name: string;
  /** The admin that this part keeps the accounts of. */
  admin?: string;
  listener: Listener;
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
  const checked = Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, String(value ?? "")]));
  const common = { ...checked, ...NO_SECRETS, NODE_ENV: mode, SITE_KEY };

  function part(
    name: string,
    folder: string,
    prefix: "" | "BOOKING_" | "CMS_",
    devArgs: string[],
    flags: string[] = [],
  ): Omit<Part, "key" | "env"> {
    const [hostSetting, portSetting] = [`${prefix}HOST`, `${prefix}PORT`] as const;
    return {
      name,
      folder,
      listener: { host: settings[hostSetting], hostSetting, port: settings[portSetting], portSetting },
      nodeArgs: mode === "development" ? devArgs : [...flags, codePath(folder, "dist/main.js")],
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
      key: "service",
      admin: "the staff admin",
      env: {
        ...common,
        ...checked,
        ADMIN_PASSWORD: firstPassword,
        AUTH_SECRET,
        CMS_SERVICE_TOKEN: secrets.CMS_SERVICE_TOKEN,
      },
    },
    {
      // pg warns of how Strapi reads its schema, which is nothing that an operator can act on.
      ...part(
        "CMS",
        "cms",
        "CMS_",
        ["--import=tsx", strapiCli, "develop", "--no-install-deps", "--silent"],
        ["--no-deprecation"],
      ),
      key: "cms",
      admin: "Strapi",
      readyUrl: mode === "development" ? `${settings.CMS_LOCAL_URL}/_health` : undefined,
      env: {
        ...common,
        ...cmsSecrets,
        DATABASE_URL: settings.DATABASE_URL ?? "",
        ADMIN_PASSWORD: firstPassword,
        STRAPI_TELEMETRY_DISABLED: "true",
        // Or glibc keeps the memory of each large picture, once for every thread.
        MALLOC_MMAP_THRESHOLD_: "1048576",
      },
    },
    {
      // A page makes megabytes of short-lived objects. With this much room most have gone before a collection.
      ...part("site", "site", "", ["--import=tsx", "http/dev.ts"], ["--max-semi-space-size=32"]),
      key: "site",
      env: {
        ...common,
        PGPASSWORD: "",
        COOKIE_SECRET,
        CMS_TOKEN: secrets.CMS_TOKEN,
        METRICS_TOKEN: settings.METRICS_TOKEN ?? "",
      },
    },
  ];
}

export function chooseParts(parts: Part[], only: string | undefined): Part[] {
  if (only === undefined) return parts;
  const named = only.split(",").map((word) => parts.find(({ key, folder }) => word === key || word === folder));
  if (named.includes(undefined)) throw new SetupError("--only takes site, service or cms, or several with commas.");
  return parts.filter((part) => named.includes(part));
}
