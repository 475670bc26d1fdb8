import { readyForThisRelease } from "./data/before-migrating";
import { runErrand } from "./errand";
import { loadSettings } from "./load-settings";

export async function resetPassword(email?: string): Promise<void> {
  const settings = loadSettings();
  await readyForThisRelease(settings);
  process.stdout.write(await runErrand(settings, "reset-password", ...(email ? [email] : [])));
}
