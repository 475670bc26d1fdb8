import { SetupError } from "@drivesaathi/shared/runtime/settings";
import { appliedMigrations } from "./data/applied-migrations.ts";
import { readyForThisRelease } from "./data/before-migrating.ts";
import { loadSettings } from "./load-settings.ts";
import { runMaintenance } from "./maintenance.ts";

/** Prints the answer of a task that needs the firm's data. */
async function runOnTheData(ifThereIsNone: string, ...args: string[]): Promise<void> {
  const settings = loadSettings();
  if ((await appliedMigrations(settings)).length === 0)
    throw new SetupError(`There is no data here yet; ${ifThereIsNone}.`);
  await readyForThisRelease(settings);
  process.stdout.write(await runMaintenance(settings, ...args));
}

export function resetPassword(email?: string): Promise<void> {
  return runOnTheData("the first start creates a staff account", "reset-password", ...(email ? [email] : []));
}

export function printTemplates(): Promise<void> {
  return runOnTheData("start once and set your brand's name, as the templates carry it", "templates");
}
