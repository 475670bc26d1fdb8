import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import { CamelCasePlugin, type Dialect, Kysely } from "kysely";
import type { ServiceSettings } from "../settings.ts";
import type { Engine } from "./engine.ts";
import { migrate } from "./migrate.ts";
import { postgresDialect } from "./postgres.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Db, Tables } from "./tables.ts";

interface Database {
  db: Db;
  engine: Engine;
}

const kyselyOn = (dialect: Dialect): Db => new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });

/** Connects and brings the schema up to date. */
export async function openDatabase({
  DATABASE_URL,
  DATA_DIR,
  QUERY_TIMEOUT_SECONDS,
}: ServiceSettings): Promise<Database> {
  mkdirSync(DATA_DIR, { recursive: true });
  const engine = DATABASE_URL ? "postgres" : "sqlite";
  const db = kyselyOn(DATABASE_URL ? postgresDialect(DATABASE_URL) : sqliteDialect(join(DATA_DIR, "bookings.sqlite")));
  try {
    await migrate(db, engine);
  } catch (error) {
    await db.destroy();
    throw new SetupError(
      `the database in ${DATABASE_URL ? "DATABASE_URL" : DATA_DIR} cannot be used (${reasonOf(error)})`,
    );
  }
  if (!DATABASE_URL || !QUERY_TIMEOUT_SECONDS) return { db, engine };

  // A migration may take any time, so its connections are not used again.
  await db.destroy();
  return { db: kyselyOn(postgresDialect(DATABASE_URL, QUERY_TIMEOUT_SECONDS * 1000)), engine };
}
