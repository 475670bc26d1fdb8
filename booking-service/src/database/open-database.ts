import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { reasonOf } from "@drivesaathi/shared/part-report";
import { SetupError } from "@drivesaathi/shared/schemas/settings";
import { CamelCasePlugin, Kysely } from "kysely";
import type { ServiceSettings } from "../settings.ts";
import type { Engine } from "./engine.ts";
import { migrate } from "./migrate.ts";
import { postgresDialect } from "./postgres.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Db, Tables } from "./tables.ts";

export interface Database {
  db: Db;
  engine: Engine;
}

/** Connects and brings the schema up to date. */
export async function openDatabase({ DATABASE_URL, DATA_DIR }: ServiceSettings): Promise<Database> {
  mkdirSync(DATA_DIR, { recursive: true });
  const engine = DATABASE_URL ? "postgres" : "sqlite";
  const dialect = DATABASE_URL ? postgresDialect(DATABASE_URL) : sqliteDialect(join(DATA_DIR, "bookings.sqlite"));
  const db = new Kysely<Tables>({ dialect, plugins: [new CamelCasePlugin()] });
  try {
    await migrate(db, engine);
  } catch (error) {
    await db.destroy();
    throw new SetupError(
      `the database in ${DATABASE_URL ? "DATABASE_URL" : DATA_DIR} cannot be used (${reasonOf(error)})`,
    );
  }
  return { db, engine };
}
