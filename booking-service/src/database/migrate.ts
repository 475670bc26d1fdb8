import { type Migration, Migrator, sql } from "kysely";
import type { Engine } from "./engine.ts";
import { accounts } from "./migrations/001-accounts.ts";
import { driversAndBookings } from "./migrations/002-drivers-and-bookings.ts";
import { dispatch } from "./migrations/003-dispatch.ts";
import { money } from "./migrations/004-money.ts";
import { scale } from "./migrations/005-scale";
import type { Db } from "./tables.ts";

/** Each gives its statements for an engine. Add to the end, and never edit one that has been released. */
const MIGRATIONS: Record<string, (engine: Engine) => string[]> = {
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

export async function migrate(db: Db, engine: Engine): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, statements]) => [name, asMigration(statements(engine))]);
  const migrator = new Migrator({ db, provider: { getMigrations: async () => Object.fromEntries(migrations) } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
