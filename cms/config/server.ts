import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { jsonLines } from "../src/log-format.ts";
import { settings } from "../src/settings.ts";

const publicDir = join(settings.dataDir, "public");
// The upload plugin refuses to start without its folder, and loads before any code of ours but this.
if (settings.siteToken) mkdirSync(join(publicDir, "uploads"), { recursive: true });

export default {
  host: settings.host,
  port: settings.port,
  app: { keys: [settings.appKey] },
  proxy: { koa: settings.behindTls },
  dirs: { public: publicDir },
  transfer: { remote: { enabled: false } },
  logger: {
    config: { format: jsonLines, level: settings.logLevel, silent: settings.logLevel === "silent" },
    updates: { enabled: false },
    startup: { enabled: false },
  },
};
