import { createAuth } from "./accounts/auth.ts";
import { createFirstStaff } from "./accounts/create-first-staff.ts";
import { openDatabase } from "./database/open-database.ts";
import type { Deps } from "./deps.ts";
import { seedSampleDrivers } from "./drivers/seed-sample-drivers.ts";
import type { ServiceSettings } from "./settings.ts";

export interface Prepared {
  deps: Deps;
  createdFirstStaff: boolean;
}

/** Opens, migrates and seeds the database. */
export async function prepare(settings: ServiceSettings, now: () => number): Promise<Prepared> {
  const database = await openDatabase(settings);
  const deps = { db: database.db, auth: createAuth(database, settings), settings, now };
  await seedSampleDrivers(deps);
  return { deps, createdFirstStaff: await createFirstStaff(deps) };
}
