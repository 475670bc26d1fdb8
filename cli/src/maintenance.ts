import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import { buildWhatIsStale } from "./build/build.ts";
import type { ResolvedSettings } from "./load-settings.ts";
import { describeParts } from "./parts.ts";
import { codePath } from "./paths.ts";
import { loadSecrets } from "./secrets.ts";

/** Runs one of booking-service/src/maintenance.ts, whether or not the product is running. Resolves to what it printed. */
export async function runMaintenance(settings: ResolvedSettings, ...args: string[]): Promise<string> {
  const [service] = describeParts("production", settings, loadSecrets(settings.DATA_DIR), "");
  await buildWhatIsStale({ folders: ["booking-service"], quiet: true });
  const script = codePath("booking-service/dist/maintenance.js");
  try {
    return (await promisify(execFile)(process.execPath, [script, ...args], { env: { ...process.env, ...service.env } }))
      .stdout;
  } catch (error) {
    throw new SetupError((error as { stderr?: string }).stderr?.trim() || reasonOf(error));
  }
}
