import { spawnSync } from "node:child_process";
import { buildWhatIsStale } from "./build/build.ts";
import { loadSettings } from "./load-settings.ts";
import { describeParts } from "./parts.ts";
import { codePath } from "./paths.ts";
import { loadSecrets } from "./secrets.ts";

export async function resetPassword(email?: string): Promise<void> {
  const settings = loadSettings();
  const [service] = describeParts("production", settings, loadSecrets(settings.DATA_DIR), "");
  await buildWhatIsStale("booking-service");
  const script = codePath("booking-service/dist/reset-password.js");
  const { status } = spawnSync(process.execPath, [script, ...(email ? [email] : [])], {
    env: { ...process.env, ...service.env },
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
