import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";

export function postgresDialect(connectionString: string): Dialect {
  const types = new pg.TypeOverrides();
  // Our bigints are instants, paise and counts, all far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10_000 });
  // A lost connection fails its own query and leaves the pool. Unheard, its error event would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}
