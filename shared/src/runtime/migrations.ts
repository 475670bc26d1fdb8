import { SetupError } from "./settings.ts";

/**
 * The format of all stored data. Add to the end, and never edit one that has been released. A release that upgrades
 * Strapi or changes a content type adds one too, even an empty one, so that it backs up first and older ones refuse.
 */
export const MIGRATION_NAMES = [
  "001-accounts",
  "002-drivers-and-bookings",
  "003-dispatch",
  "004-money",
  "005-scale",
  "006-corrections",
  "007-logins",
  "008-search",
  "009-gateway",
  "010-roles",
  "011-tariffs",
  "012-phones",
  "013-companies",
  "014-brand",
  "015-languages",
  "016-totals",
] as const;
export type MigrationName = (typeof MIGRATION_NAMES)[number];

export function refuseNewerData(applied: string[], what = "This data"): void {
  const unknown = applied.find((name) => !MIGRATION_NAMES.some((known) => known === name));
  if (!unknown) return;
  throw new SetupError(
    `${what} comes from a newer release of DriveSaathi (it has the migration ${unknown}); install that release, or restore a backup from before the upgrade.`,
  );
}
