import { chmodSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { openDatabase } from "../../booking-service/src/platform/database/open-database.ts";
import { generateFirm } from "../support/generate-firm.ts";
import { createPostgresDatabase, postgresIn } from "../support/postgres.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { NO_LIMITS } from "../support/service-process.ts";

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
  if (!existsSync(DATA_DIR)) {
    if (server) await createPostgresDatabase(server, `firm_${bookings}`);
    const { db } = await openDatabase({ DATA_DIR, DATABASE_URL });
    if (!server) await sql`pragma cache_size = -1000000`.execute(db);
    const onProgress = (done) =>
      console.error(
        `  ${engine}: made ${done.toLocaleString("en-US")} of ${bookings.toLocaleString("en-US")} bookings`,
      );
    await generateFirm(db, { bookings, now: Date.now(), onProgress });
    if (server) await sql`vacuum`.execute(db);
    await db.destroy();
  }
  return { bookings, settings: { DATA_DIR, DATABASE_URL, SAMPLE_DATA: "false", ...NO_LIMITS } };
}
