import { withoutSecrets } from "@drivesaathi/shared/without-secrets";
import { pino } from "pino";
import { openDatabase } from "./database/open-database.ts";
import type { Deps } from "./deps.ts";
import { seed } from "./samples/seed.ts";
import type { ServiceSettings } from "./settings.ts";
import { createFirstStaff } from "./staff/create-first-staff.ts";

export interface Prepared {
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
