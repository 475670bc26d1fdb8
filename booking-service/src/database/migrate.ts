import type { MigrationName } from "@drivesaathi/shared/migrations";
import { type Migration, Migrator, sql } from "kysely";
import type { Engine } from "./engine.ts";
import { accounts } from "./migrations/001-accounts.ts";
import { driversAndBookings } from "./migrations/002-drivers-and-bookings.ts";
import { dispatch } from "./migrations/003-dispatch.ts";
import { money } from "./migrations/004-money.ts";
import { scale } from "./migrations/005-scale";
import type { Db } from "./tables.ts";

/** Each gives its statements for an engine. */
const MIGRATIONS: Record<MigrationName, (engine: Engine) => string[]> = {
  "001-accounts": accounts,
  "002-drivers-and-bookings": driversAndBookings,
  "003-dispatch": dispatch,
  "004-money": money,
  "005-scale": scale,
};

function asMigration(statements: string[]): Migration {
  return {
    async up(db) {
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  };
}

export function migratorFor(db: Db, engine: Engine): Migrator {
  const migrations = Object.entries(MIGRATIONS).map(([name, statements]) => [name, asMigration(statements(engine))]);
  return new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
  });
}

export async function migrate(db: Db, engine: Engine): Promise<void> {
  const { error } = await migratorFor(db, engine).migrateToLatest();
  if (error) throw error;
}
