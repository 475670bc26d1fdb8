import { join } from "node:path";
import { settings } from "../src/settings";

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

// A schema of its own, so that Strapi and the booking service can share one database.
const postgres = {
  client: "postgres",
  connection: { connectionString: settings.databaseUrl, schema: "cms" },
  pool: {
    min: 0,
    afterCreate(connection: PostgresConnection, done: Done): void {
      connection.query("create schema if not exists cms").then(
        () => done(null, connection),
        (error: unknown) => done(error, connection),
      );
    },
  },
};

export default { connection: settings.databaseUrl ? postgres : sqlite };
