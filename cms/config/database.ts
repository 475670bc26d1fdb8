import { join } from "node:path";
import { env } from "@strapi/utils";
import { settings } from "../src/settings.ts";

interface SqliteConnection {
  pragma: (statement: string) => void;
}

interface PostgresConnection {
  query: (statement: string) => Promise<unknown>;
}

type Done = (error: unknown, connection: unknown) => void;

const sqlite = {
  client: "sqlite",
  connection: { filename: join(settings.dataDir, "content.sqlite") },
  useNullAsDefault: true,
  pool: {
    afterCreate(connection: SqliteConnection, done: Done): void {
      connection.pragma("journal_mode = WAL");
      connection.pragma("synchronous = FULL");
      done(null, connection);
    },
  },
};

const timeoutMs = env.int("QUERY_TIMEOUT_SECONDS", 0) * 1000;
const limitStatements = `select set_config(name, '${timeoutMs}', false) from pg_settings
  where name = 'statement_timeout' and ${timeoutMs} > 0 and setting::int not between 1 and ${timeoutMs}`;

// A schema of its own, so that Strapi and the booking service can share one database.
const postgres = {
  client: "postgres",
  connection: { connectionString: settings.databaseUrl, schema: "cms" },
  pool: {
    min: 0,
    afterCreate(connection: PostgresConnection, done: Done): void {
      connection.query(`create schema if not exists cms; ${limitStatements}`).then(
        () => done(null, connection),
        (error: unknown) => done(error, connection),
      );
    },
  },
};

export default { connection: settings.databaseUrl ? postgres : sqlite };
