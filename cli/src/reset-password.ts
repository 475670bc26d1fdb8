import { SetupError } from "@drivesaathi/shared/schemas/settings";
import { appliedMigrations } from "./data/applied-migrations";
import { readyForThisRelease } from "./data/before-migrating";
import { runErrand } from "./errand";
import { loadSettings } from "./load-settings";

export async function resetPassword(email?: string): Promise<void> {
  const settings = loadSettings();
  if ((await appliedMigrations(settings)).length === 0)
    throw new SetupError("There is no data here yet; the first start creates a staff account.");
  await readyForThisRelease(settings);
  process.stdout.write(await runErrand(settings, "reset-password", ...(email ? [email] : [])));
}
