import { existsSync } from "node:fs";
import { join } from "node:path";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import type { ResolvedSettings } from "../load-settings.ts";
import { BOOKINGS_FILE, MOVED_MARK } from "./layout.ts";
import { listTables, withPostgres } from "./postgres.ts";
import { withSqlite } from "./sqlite.ts";

const QUERY = "select name from kysely_migration order by name";

export function migrationsInFile(path: string): string[] {
  if (!existsSync(path)) return [];
  try {
    return withSqlite(path, (file) =>
      file.prepare("select 1 from sqlite_schema where name = 'kysely_migration'").get()
        ? file.prepare<[], string>(QUERY).pluck().all()
        : [],
    );
  } catch (error) {
    throw new SetupError(`${path} cannot be read (${reasonOf(error)}); restore a backup with drivesaathi restore.`);
  }
}

/** Empty when there is no data yet. */
export async function appliedMigrations({ DATABASE_URL, DATA_DIR }: ResolvedSettings): Promise<string[]> {
  if (!DATABASE_URL && existsSync(join(DATA_DIR, MOVED_MARK))) {
    throw new SetupError(
      `This data has moved to PostgreSQL; set DATABASE_URL, or delete ${join(DATA_DIR, MOVED_MARK)} to go back to the old copy.`,
    );
  }
  if (!DATABASE_URL) return migrationsInFile(join(DATA_DIR, BOOKINGS_FILE));
  return withPostgres(DATABASE_URL, async (client) => {
    const exists = (await listTables(client)).some((name) => name.endsWith(".kysely_migration"));
    return exists ? (await client.query<{ name: string }>(QUERY)).rows.map(({ name }) => name) : [];
  });
}
