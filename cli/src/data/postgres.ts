import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import pg from "pg";

const NAME_THE_AUTHORITY = "Add sslrootcert=FILE to it, naming your provider's CA certificate.";

export async function withPostgres<Result>(url: string, work: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A lost connection fails its query too.
  client.on("error", () => {});
  await client.connect().catch((error: unknown) => {
    const reason = reasonOf(error);
    const advice = /self.signed|unable to (verify|get).*certificate/.test(reason) ? ` ${NAME_THE_AUTHORITY}` : "";
    throw new SetupError(`The database in DATABASE_URL cannot be used (${reason}).${advice}`);
  });
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

/** Quoted, and with their schema. */
export async function listTables(client: pg.Client): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(
    "select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in (current_schema(), 'cms')",
  );
  return rows.map(({ name }) => name);
}

export async function isInUse(client: pg.Client): Promise<boolean> {
  const others = await client.query(
    "select 1 from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid() and backend_type = 'client backend'",
  );
  return others.rows.length > 0;
}

export async function dropEverything(client: pg.Client): Promise<void> {
  const { rows: triggers } = await client.query<{ name: string }>(
    "select oid::regprocedure::text as name from pg_proc where pronamespace = current_schema()::regnamespace and prorettype = 'trigger'::regtype",
  );
  const drops = [
    ...(await listTables(client)).map((name) => `drop table ${name} cascade`),
    ...triggers.map(({ name }) => `drop function ${name}`),
    "drop schema if exists cms cascade",
  ];
  await client.query(drops.join("; "));
}
