import { sql } from "kysely";
import type { Deps } from "../deps.ts";

/**
 * SQLite chooses indexes by statistics that it never gathers by itself, as PostgreSQL does. This samples each table
 * that has none, or has grown or shrunk tenfold since, and otherwise does nothing.
 */
export async function keepStatistics({ db, settings }: Pick<Deps, "db" | "settings">): Promise<void> {
  if (settings.DATABASE_URL) return;
  await sql`pragma analysis_limit = 1000`.execute(db);
  // The mask takes in the tables that this connection has yet to read.
  await sql`pragma optimize = 0x10002`.execute(db);
}
