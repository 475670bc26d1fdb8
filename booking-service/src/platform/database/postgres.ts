import type { Socket } from "node:net";
import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";

/** How much longer than the server's own limit we wait, so that it has the chance to say what happened. */
const GRACE_MS = 2000;
/** After connecting, because PgBouncer refuses it as a start-up parameter. A stricter limit of the operator's stays. */
const LIMIT_STATEMENTS =
  "select set_config(name, $1::int::text, false) from pg_settings where name = 'statement_timeout' and setting::int not between 1 and $1::int";

const socketOf = (client: pg.ClientBase): Socket => (client as pg.Client).connection.stream as Socket;

/** With a `timeoutMs` of 0, a query may take any time. */
export function postgresDialect(connectionString: string, timeoutMs = 0): Dialect {
  const types = new pg.TypeOverrides();
  // Our bigints are instants, paise and counts, all far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 10_000,
    async onConnect(client) {
      // A lost connection fails its own query and leaves the pool. Unheard, its error event would end the process.
      client.on("error", () => {});
      if (timeoutMs === 0) return;
      const socket = socketOf(client);
      // pg's own `query_timeout` would put the connection back in the pool with its transaction still open.
      socket.setTimeout(timeoutMs + GRACE_MS, () => socket.destroy());
      await client.query(LIMIT_STATEMENTS, [timeoutMs]);
    },
  });
  pool.on("error", () => {});
  // Silence means nothing on a connection that is not in use.
  pool.on("acquire", (client) => socketOf(client).setTimeout(timeoutMs && timeoutMs + GRACE_MS));
  pool.on("release", (_error, client) => socketOf(client).setTimeout(0));
  return new PostgresDialect({ pool });
}
