import { randomUUID } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MIGRATION_NAMES, refuseNewerData } from "@drivesaathi/shared/runtime/migrations";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import type Sqlite from "better-sqlite3";
import type pg from "pg";
import { buildWhatIsStale } from "../build/build.ts";
import { sparePort } from "../check-ports.ts";
import type { ResolvedSettings } from "../load-settings.ts";
import { describeParts } from "../parts.ts";
import { step } from "../progress.ts";
import { loadSecrets } from "../secrets.ts";
import { SupervisedPart } from "../supervised-part.ts";
import { migrationsInFile } from "./applied-migrations.ts";
import { continueIds, copyTable, describeTables, verifyTable } from "./copy-tables.ts";
import { BOOKINGS_FILE, CONTENT_FILE, inWorkFolder, MOVED_MARK, SQLITE_FILES } from "./layout.ts";
import { dropEverything, listTables, withPostgres } from "./postgres.ts";
import { openAlone } from "./sqlite.ts";

/** The service and Strapi make their own tables, so each is started once, on spare ports and with nothing to do. */
function createTables(settings: ResolvedSettings): Promise<void> {
  return inWorkFolder(settings.DATA_DIR, async (DATA_DIR) => {
    const [PORT, BOOKING_PORT, CMS_PORT] = [await sparePort(), await sparePort(), await sparePort()];
    const local = {
      HOST: "127.0.0.1",
      BOOKING_HOST: "127.0.0.1",
      CMS_HOST: "127.0.0.1",
      SITE_LOCAL_URL: `http://127.0.0.1:${PORT}`,
    };
    const apart = { ...settings, ...local, DATA_DIR, PORT, BOOKING_PORT, CMS_PORT, SAMPLE_DATA: false };
    for (const part of describeParts("production", apart, loadSecrets(DATA_DIR), randomUUID())) {
      const running = new SupervisedPart(part);
      if (part.key !== "site") await running.start().finally(() => running.stop());
    }
  });
}

/** In one transaction. Foreign keys are dropped meanwhile, and checked as they are put back. */
async function copyAll(client: pg.Client, bookings: Sqlite.Database, content: Sqlite.Database): Promise<number> {
  const [{ schema } = { schema: "public" }] = (
    await client.query<{ schema: string }>("select current_schema() as schema")
  ).rows;
  const tables = [
    ...(await describeTables(bookings, client, schema)),
    ...(await describeTables(content, client, "cms")),
  ];
  const { rows: keys } = await client.query<{ owner: string; name: string; definition: string }>(
    "select conrelid::regclass as owner, quote_ident(conname) as name, pg_get_constraintdef(oid) as definition from pg_constraint where contype = 'f' and conrelid = any($1::regclass[])",
    [tables.map(({ target }) => target)],
  );

  await client.query("begin");
  for (const { owner, name } of keys) await client.query(`alter table ${owner} drop constraint ${name}`);
  let rows = 0;
  for (const table of tables) {
    // The tallies are copied as they are, so their triggers must not count again.
    await client.query(`truncate ${table.target}; alter table ${table.target} disable trigger user`);
    await copyTable(client, table);
    await client.query(`alter table ${table.target} enable trigger user`);
    await continueIds(client, table);
    rows += await verifyTable(client, table);
  }
  for (const { owner, name, definition } of keys)
    await client.query(`alter table ${owner} add constraint ${name} ${definition}`);
  await client.query("commit");
  await client.query("analyze");
  return rows;
}

export async function moveToPostgres(settings: ResolvedSettings): Promise<void> {
  const { DATABASE_URL, DATA_DIR } = settings;
  if (!DATABASE_URL) throw new SetupError("Set DATABASE_URL to the empty PostgreSQL database to move into.");
  if (!SQLITE_FILES.every((name) => existsSync(join(DATA_DIR, name))))
    throw new SetupError(`There is no SQLite data in ${DATA_DIR}.`);
  const applied = migrationsInFile(join(DATA_DIR, BOOKINGS_FILE));
  refuseNewerData(applied);
  if (applied.length < MIGRATION_NAMES.length)
    throw new SetupError("Start this release once without DATABASE_URL, to bring the data up to date.");
  if ((await withPostgres(DATABASE_URL, listTables)).length > 0)
    throw new SetupError("The database in DATABASE_URL already has tables; give an empty one.");

  // Held to the end, so that no booking can be made in the old data meanwhile.
  const [bookings, content] = [openAlone(join(DATA_DIR, BOOKINGS_FILE)), openAlone(join(DATA_DIR, CONTENT_FILE))];
  try {
    await buildWhatIsStale({ quiet: true });
    await step("Creating the tables", () => createTables(settings));
    const rows = await step("Copying and verifying", () =>
      withPostgres(DATABASE_URL, (client) => copyAll(client, bookings, content)),
    );
    writeFileSync(join(DATA_DIR, MOVED_MARK), "");
    console.log(
      `Moved ${rows.toLocaleString("en-IN")} rows, and verified every one. From now on, always start with DATABASE_URL set.`,
    );
    console.log(
      `Keep ${DATA_DIR}: it holds the secrets and uploads. Its SQLite files are unchanged, and no longer used.`,
    );
  } catch (error) {
    await withPostgres(DATABASE_URL, dropEverything);
    throw new SetupError(`Nothing was moved: ${reasonOf(error)}`);
  } finally {
    bookings.close();
    content.close();
  }
}
