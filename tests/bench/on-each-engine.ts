import startPostgres, { createPostgresDatabase, findPostgres } from "../support/postgres.ts";

/** Calls `measure` for SQLite and then, if it is installed, with the address of an empty PostgreSQL database. */
export async function onEachEngine(measure) {
  await measure("sqlite");
  if (!findPostgres()) return;
  const provided = {};
  const stop = await startPostgres({ provide: (name, value) => Object.assign(provided, { [name]: value }) });
  await measure("postgres", await createPostgresDatabase(provided.postgresServer)).finally(stop);
}
