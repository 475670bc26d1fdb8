import { join } from "node:path";
import { MIGRATION_NAMES, refuseNewerData } from "@drivesaathi/shared/runtime/migrations";
import type { ResolvedSettings } from "../load-settings.ts";
import { step } from "../progress.ts";
import { appliedMigrations } from "./applied-migrations.ts";
import { timeStamp } from "./archive.ts";
import { backUp } from "./backup.ts";

/** Refuses data from a newer release, and backs up data that this one is about to migrate. */
export async function readyForThisRelease(settings: ResolvedSettings): Promise<void> {
  const applied = await appliedMigrations(settings);
  refuseNewerData(applied);
  const next = MIGRATION_NAMES[applied.length];
  if (!next || applied.length === 0 || !settings.BACKUP_BEFORE_MIGRATION) return;
  const file = join(settings.BACKUP_DIR, `before-${next}-${timeStamp()}.tar.gz`);
  await step(`Backing up to ${file}, before upgrading the data`, () => backUp(settings, file));
}
