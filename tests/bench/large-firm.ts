import { chmodSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { recountReport } from "../../booking-service/src/billing/report/recount.ts";
import { openDatabase } from "../../booking-service/src/platform/database/open-database.ts";
import { withIndexesLast } from "../support/bulk-insert.ts";
import { generateFirm } from "../support/generate-firm.ts";
import { createPostgresDatabase, postgresIn } from "../support/postgres.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { NO_LIMITS } from "../support/service-process.ts";

/** They last only as long as the generator's connection. */
const BULK_LOADING = ["cache_size = -1000000", "journal_mode = memory", "synchronous = off", "foreign_keys = off"];

/** Making the data takes minutes, so set BENCH_DATA to a folder to keep it there between runs. */
export async function withLargeFirms(engine, sizes, work) {
  const scratch = process.env.BENCH_DATA ? undefined : scratchFolder();
  const root = process.env.BENCH_DATA ?? scratch.path;
  mkdirSync(root, { recursive: true });
  chmodSync(root, 0o755);
  const postgres =
    engine === "postgres"
      ? await postgresIn(join(root, "postgres"), "-c shared_buffers=1GB -c max_wal_size=4GB")
      : undefined;
  try {
    const firms = [];
    for (const bookings of sizes) firms.push(await prepareFirm(root, engine, bookings, postgres?.url));
    await work(firms);
  } finally {
    await postgres?.stop("fast");
    scratch?.remove();
  }
}

async function prepareFirm(root, engine, bookings, server) {
  const DATA_DIR = join(root, `${engine}-${bookings}`);
  const DATABASE_URL = server ? `${server}/firm_${bookings}` : "";
  const isNew = !existsSync(DATA_DIR);
  if (isNew && server) await createPostgresDatabase(server, `firm_${bookings}`);
  const { db } = await openDatabase({ DATA_DIR, DATABASE_URL });
  if (!server) for (const setting of BULK_LOADING) await sql.raw(`pragma ${setting}`).execute(db);
  const onProgress = (done) =>
    console.error(`  ${engine}: made ${done.toLocaleString("en-US")} of ${bookings.toLocaleString("en-US")} bookings`);
  if (isNew) await withIndexesLast(db, () => generateFirm(db, { bookings, now: Date.now(), onProgress }));
  // The service's worker and autovacuum would otherwise be doing these while it is timed.
  await recountReport({ db });
  if (server) await sql`vacuum analyze`.execute(db);
  await db.destroy();
  return { bookings, settings: { DATA_DIR, DATABASE_URL, SAMPLE_DATA: "false", ...NO_LIMITS } };
}
