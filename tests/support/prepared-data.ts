import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { BOOKINGS_FILE } from "../../cli/src/data/layout.ts";
import { copyPostgresDatabase, createPostgresDatabase, dropPostgresDatabase } from "./postgres.ts";
import { scratchFolder } from "./scratch-folder.ts";

// Migrating and hashing passwords take longer than most tests. So the real service does them once in each worker,
// and every test gets its own copy of the database that it left.

/** Settings that change nothing in what a first start and the first logins store. */
const LEAVES_NO_TRACE = /^(SMTP_URL|LOG_LEVEL|METRICS_TOKEN|(RAZORPAY|WHATSAPP|MSG91|MAX_UPCOMING|MAX_CODES)_\w+)$/;

const originals = new Map();

async function makeOriginal(postgres, settings, fill) {
  const folder = scratchFolder();
  const DATABASE_URL = postgres ? await createPostgresDatabase(postgres) : "";
  let stop = async () => {};
  const whenDone = (stopService) => {
    stop = stopService;
  };
  try {
    const people = await fill({ ...settings, DATA_DIR: folder.path, DATABASE_URL }, whenDone).finally(() => stop());
    return {
      DATABASE_URL,
      sqlite: postgres ? undefined : readFileSync(join(folder.path, BOOKINGS_FILE)),
      logins: people.map(({ token, account }) => ({ token, account })),
    };
  } finally {
    folder.remove();
  }
}

/**
 * Settings for a copy of what `fill` stores, and the logins that it made. `name` tells one `fill` from another.
 * There is no copy if `env` has a setting that might have changed the data.
 */
export async function copyOfPrepared(name, env, fill) {
  const { SAMPLE_DATA = "true", ...others } = env;
  if (!Object.keys(others).every((setting) => LEAVES_NO_TRACE.test(setting))) return undefined;

  const postgres = inject("postgresServer");
  const key = JSON.stringify([name, postgres, SAMPLE_DATA]);
  if (!originals.has(key)) originals.set(key, makeOriginal(postgres, { SAMPLE_DATA }, fill));
  const original = await originals.get(key);

  const folder = scratchFolder();
  onTestFinished(folder.remove);
  if (original.sqlite) writeFileSync(join(folder.path, BOOKINGS_FILE), original.sqlite);
  const DATABASE_URL = postgres ? await copyPostgresDatabase(original.DATABASE_URL) : "";
  if (postgres) onTestFinished(() => dropPostgresDatabase(DATABASE_URL));
  return { settings: { DATA_DIR: folder.path, DATABASE_URL, ...env }, logins: structuredClone(original.logins) };
}
