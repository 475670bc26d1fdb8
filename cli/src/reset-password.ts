import { SetupError } from "@drivesaathi/shared/runtime/settings";
import { appliedMigrations } from "./data/applied-migrations.ts";
import { readyForThisRelease } from "./data/before-migrating.ts";
import { loadSettings } from "./load-settings.ts";
import { runMaintenance } from "./maintenance.ts";

export async function resetPassword(email?: string): Promise<void> {
  const settings = loadSettings();
  if ((await appliedMigrations(settings)).length === 0)
    throw new SetupError("There is no data here yet; the first start creates a staff account.");
  await readyForThisRelease(settings);
  process.stdout.write(await runMaintenance(settings, "reset-password", ...(email ? [email] : [])));
}
