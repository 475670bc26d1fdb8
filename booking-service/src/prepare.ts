import { withoutSecrets } from "@drivesaathi/shared/runtime/without-secrets";
import { pino } from "pino";
import { seed } from "./dispatch/samples/seed.ts";
import { createFirstStaff } from "./people/staff/create-first-staff.ts";
import { openDatabase } from "./platform/database/open-database.ts";
import type { Deps } from "./platform/deps.ts";
import type { ServiceSettings } from "./platform/settings.ts";

interface Prepared {
  deps: Deps;
  createdFirstStaff: boolean;
}

function describeRequest({ method, url }: { method: string; url: string }): object {
  return { method, path: withoutSecrets(url) };
}

/** Opens and migrates the database. */
export async function connect(settings: ServiceSettings, now: () => number): Promise<Deps> {
  const { db } = await openDatabase(settings);
  return {
    db,
    settings,
    now,
    log: pino({ name: "booking-service", level: settings.LOG_LEVEL, serializers: { req: describeRequest } }),
  };
}

/** Connects, and gives a new database what it starts with. */
export async function prepare(settings: ServiceSettings, now: () => number): Promise<Prepared> {
  const deps = await connect(settings, now);
  await seed(deps);
  return { deps, createdFirstStaff: await createFirstStaff(deps) };
}
