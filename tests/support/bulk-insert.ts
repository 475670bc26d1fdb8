import { CompiledQuery, PostgresAdapter, sql } from "kysely";

export const isPostgres = (db) => db.getExecutor().adapter instanceof PostgresAdapter;

const literal = (value) => (typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value));

/** Several times faster than the query builder. Every row has the fields of the first, in the same order. */
export async function insertRows(db, table, rows) {
  if (rows.length === 0) return;
  const columns = Object.keys(rows[0]).map((name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
  const insert = (tuples, values) =>
    db.executeQuery(CompiledQuery.raw(`insert into ${table} (${columns}) values ${tuples}`, values));
  for (let start = 0; start < rows.length; start += 200) {
    const some = rows.slice(start, start + 200).map((row) => Object.values(row));
    // SQLite keeps a statement that it has seen, and PostgreSQL reads literals faster than it binds values.
    if (isPostgres(db)) await insert(some.map((values) => `(${values.map(literal)})`));
    else await insert(Array(some.length).fill(`(${columns.map(() => "?")})`), [].concat(...some));
  }
}

const LARGE_TABLES = "'bookings', 'booking_events', 'entries', 'documents'";
const SQLITE_INDEXES = `select 'drop index ' || name as remove, sql as restore
  from sqlite_schema where type = 'index' and sql is not null and tbl_name in (${LARGE_TABLES})`;
const POSTGRES_INDEXES_AND_KEYS = `select 'drop index ' || indexname as remove, indexdef as restore
  from pg_indexes where tablename in (${LARGE_TABLES}) and indexname not in (select conname from pg_constraint)
  union all
  select format('alter table %s drop constraint %s', conrelid::regclass, conname),
    format('alter table %s add constraint %s %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
  from pg_constraint where contype = 'f'`;

/** An index is built much faster in one go than row by row. */
export async function withIndexesLast(db, fill) {
  const { rows } = await sql.raw(isPostgres(db) ? POSTGRES_INDEXES_AND_KEYS : SQLITE_INDEXES).execute(db);
  for (const { remove } of rows) await sql.raw(remove).execute(db);
  await fill();
  for (const { restore } of rows) await sql.raw(restore).execute(db);
}
