import type { MigrationName } from "@drivesaathi/shared/runtime/migrations";
import { type Migration, Migrator, sql } from "kysely";
import type { Engine } from "./engine.ts";
import { accounts } from "./migrations/001-accounts.ts";
import { driversAndBookings } from "./migrations/002-drivers-and-bookings.ts";
import { dispatch } from "./migrations/003-dispatch.ts";
import { money } from "./migrations/004-money.ts";
import { scale } from "./migrations/005-scale.ts";
import { corrections } from "./migrations/006-corrections.ts";
import { logins } from "./migrations/007-logins.ts";
import { search } from "./migrations/008-search.ts";
import { gateway } from "./migrations/009-gateway.ts";
import { roles } from "./migrations/010-roles.ts";
import { tariffs } from "./migrations/011-tariffs.ts";
import { phones } from "./migrations/012-phones.ts";
import { companies } from "./migrations/013-companies.ts";
import { brand } from "./migrations/014-brand.ts";
import { languages } from "./migrations/015-languages.ts";
import { totals } from "./migrations/016-totals.ts";
import type { Step } from "./migrations/ddl.ts";
import type { Db } from "./tables.ts";

/** Each gives its steps for an engine. */
const MIGRATIONS: Record<MigrationName, (engine: Engine) => Step[]> = {
  "001-accounts": accounts,
  "002-drivers-and-bookings": driversAndBookings,
  "003-dispatch": dispatch,
  "004-money": money,
  "005-scale": scale,
  "006-corrections": corrections,
  "007-logins": logins,
  "008-search": search,
  "009-gateway": gateway,
  "010-roles": roles,
  "011-tariffs": tariffs,
  "012-phones": phones,
  "013-companies": companies,
  "014-brand": brand,
  "015-languages": languages,
  "016-totals": totals,
};

function asMigration(steps: Step[]): Migration {
  return {
    async up(db) {
      for (const step of steps) await (typeof step === "string" ? sql.raw(step).execute(db) : step(db));
    },
  };
}

export function migratorFor(db: Db, engine: Engine): Migrator {
  const migrations = Object.entries(MIGRATIONS).map(([name, steps]) => [name, asMigration(steps(engine))]);
  return new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
  });
}

export async function migrate(db: Db, engine: Engine): Promise<void> {
  const { error } = await migratorFor(db, engine).migrateToLatest();
  if (error) throw error;
}
