import { hash } from "node:crypto";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import type Sqlite from "better-sqlite3";
import type pg from "pg";

/** Each describes its own database's schema, so PostgreSQL keeps the ones that it has. */
const BOOKKEEPING = /^(sqlite_|kysely_migration|strapi_(database_schema|migrations))/;
/** A statement takes at most 65,535 values. */
const MOST_VALUES = 30_000;

interface Table {
  source: Sqlite.Database;
  name: string;
  /** Its name in PostgreSQL. */
  target: string;
  columns: { name: string; type: string }[];
}

export async function describeTables(source: Sqlite.Database, client: pg.Client, schema: string): Promise<Table[]> {
  const tables: Table[] = [];
  const names = source.prepare<[], string>("select name from sqlite_schema where type = 'table'").pluck().all();
  for (const name of names.filter((each) => !BOOKKEEPING.test(each))) {
    const { rows } = await client.query<{ name: string; type: string }>(
      "select column_name as name, udt_name as type from information_schema.columns where table_schema = $1 and table_name = $2",
      [schema, name],
    );
    const columns = source
      .prepare(`select * from "${name}"`)
      .columns()
      .map((column) => {
        const found = rows.find((row) => row.name === column.name);
        if (!found)
          throw new SetupError(
            `PostgreSQL has no place for ${name}.${column.name}; start this release once on the SQLite data first.`,
          );
        return found;
      });
    tables.push({ source, name, target: `"${schema}"."${name}"`, columns });
  }
  return tables;
}

/** SQLite has no booleans or dates of its own. */
function toPostgres(value: unknown, type: string): unknown {
  if (value === null) return null;
  if (type === "bool") return Boolean(value);
  return type.startsWith("timestamp") ? new Date(value as number | string) : value;
}

const columnList = ({ columns }: Table): string => columns.map(({ name }) => `"${name}"`).join(", ");

function* readRows(table: Table): Generator<unknown[]> {
  const rows = table.source.prepare<[], unknown[]>(`select ${columnList(table)} from "${table.name}"`).raw();
  for (const row of rows.iterate()) yield table.columns.map(({ type }, index) => toPostgres(row[index], type));
}

export async function copyTable(client: pg.Client, table: Table): Promise<void> {
  let batch: unknown[][] = [];
  async function flush(): Promise<void> {
    const tuples = batch.map((row, line) => `(${row.map((_, column) => `$${line * row.length + column + 1}`)})`);
    if (batch.length > 0)
      await client.query(`insert into ${table.target} (${columnList(table)}) values ${tuples}`, batch.flat());
    batch = [];
  }
  // Photos make some rows large.
  const batchRows = table.columns.some(({ type }) => type === "bytea")
    ? 50
    : Math.min(1000, MOST_VALUES / table.columns.length);
  for (const row of readRows(table)) if (batch.push(row) >= batchRows) await flush();
  await flush();
}

/** The same text for a value, whichever engine it was read from. */
function canonical(value: unknown, type: string): unknown {
  if (value === null) return null;
  if (Buffer.isBuffer(value)) return value.toString("hex");
  if (/^(int|numeric|float)/.test(type)) return Number(value);
  return type.startsWith("json") ? JSON.parse(String(value)) : value;
}

function sortKeys(_key: string, value: unknown): unknown {
  const isRecord = value !== null && typeof value === "object" && !Array.isArray(value);
  return isRecord
    ? Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)))
    : value;
}

/** A sum of each row's hash, so that their order does not matter. */
async function digest(
  { columns }: Table,
  rows: Iterable<unknown[]> | AsyncIterable<unknown[]>,
): Promise<{ count: number; sum: bigint }> {
  const total = { count: 0, sum: 0n };
  for await (const row of rows) {
    const text = JSON.stringify(
      columns.map(({ type }, index) => canonical(row[index], type)),
      sortKeys,
    );
    total.sum += BigInt(`0x${hash("sha256", text)}`);
    total.count++;
  }
  return total;
}

async function* readBack(client: pg.Client, table: Table): AsyncGenerator<unknown[]> {
  const columns = table.columns.map(({ name, type }) => `"${name}"${type.startsWith("json") ? "::text" : ""}`);
  await client.query(`declare copied cursor for select ${columns} from ${table.target}`);
  let rows: unknown[][];
  do {
    ({ rows } = await client.query<unknown[]>({ text: "fetch 1000 from copied", rowMode: "array" }));
    yield* rows;
  } while (rows.length > 0);
  await client.query("close copied");
}

/** Compares every value, and returns the number of rows. */
export async function verifyTable(client: pg.Client, table: Table): Promise<number> {
  const [original, copy] = [await digest(table, readRows(table)), await digest(table, readBack(client, table))];
  if (original.sum !== copy.sum) throw new SetupError(`The copy of ${table.name} does not match the original.`);
  return copy.count;
}

/** New ids follow the highest that SQLite ever gave, so that no ticket number is used twice. */
export async function continueIds(client: pg.Client, { source, name, target, columns }: Table): Promise<void> {
  const last = source.prepare<[string], number>("select seq from sqlite_sequence where name = ?").pluck().get(name);
  if (!last) return;
  for (const column of columns)
    await client.query("select setval(pg_get_serial_sequence($1, $2), $3)", [target, column.name, last]);
}
