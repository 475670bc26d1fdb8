import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { reasonOf } from "@drivesaathi/shared/part-report";
import { SetupError } from "@drivesaathi/shared/schemas/settings";
import { buildWhatIsStale } from "./build/build";
import type { ResolvedSettings } from "./load-settings";
import { describeParts } from "./parts";
import { codePath } from "./paths";
import { loadSecrets } from "./secrets";

/** Runs one of booking-service/src/errand.ts, whether or not the product is running. Resolves to what it printed. */
export async function runErrand(settings: ResolvedSettings, ...args: string[]): Promise<string> {
  const [service] = describeParts("production", settings, loadSecrets(settings.DATA_DIR), "");
  await buildWhatIsStale({ folders: ["booking-service"], quiet: true });
  const script = codePath("booking-service/dist/errand.js");
  try {
    return (await promisify(execFile)(process.execPath, [script, ...args], { env: { ...process.env, ...service.env } }))
      .stdout;
  } catch (error) {
    throw new SetupError((error as { stderr?: string }).stderr?.trim() || reasonOf(error));
  }
}
