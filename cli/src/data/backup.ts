import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import type { ResolvedSettings } from "../load-settings.ts";
import { appliedMigrations } from "./applied-migrations.ts";
import { packArchive } from "./archive.ts";
import { inWorkFolder, keepFilesPrivate, POSTGRES_DUMP, SECRETS_FILE, SQLITE_FILES, UPLOADS_FOLDER } from "./layout.ts";
import { runPostgresTool } from "./postgres-tool.ts";
import { withSqlite } from "./sqlite.ts";

function copyUploads(dataDir: string, folder: string): void {
  const [from, to] = [join(dataDir, UPLOADS_FOLDER), join(folder, UPLOADS_FOLDER)];
  if (!existsSync(from)) return;
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) {
    try {
      cpSync(join(from, name), join(to, name), { recursive: true });
    } catch (error) {
      // An editor has just deleted it.
      if (existsSync(join(from, name))) throw error;
    }
  }
}

async function copyDatabases({ DATABASE_URL, DATA_DIR }: ResolvedSettings, folder: string): Promise<void> {
  if (DATABASE_URL)
    return runPostgresTool("pg_dump", DATABASE_URL, "--format=custom", `--file=${join(folder, POSTGRES_DUMP)}`);
  for (const name of SQLITE_FILES.filter((each) => existsSync(join(DATA_DIR, each)))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    withSqlite(join(DATA_DIR, name), (file) => file.prepare("vacuum into ?").run(join(folder, name)));
  }
}

/** Each database is copied as it stood at one instant, and nobody has to wait for it. */
export async function backUp(settings: ResolvedSettings, file: string): Promise<void> {
  const { DATA_DIR, DATABASE_URL } = settings;
  if (existsSync(file)) throw new SetupError(`${file} already exists; choose another name.`);
  const migrations = await appliedMigrations(settings);
  if (migrations.length === 0)
    throw new SetupError(`There is no data to back up in ${DATABASE_URL ? "DATABASE_URL" : DATA_DIR}.`);

  if (!existsSync(join(DATA_DIR, UPLOADS_FOLDER)))
    console.log("  Strapi does not run here, so this backup has no uploads.");
  keepFilesPrivate();

  await inWorkFolder(DATA_DIR, async (folder) => {
    const takenAt = new Date().toISOString();
    // Both before and after, so that it holds every image that the database names, whatever editors do meanwhile.
    copyUploads(DATA_DIR, folder);
    await copyDatabases(settings, folder);
    copyUploads(DATA_DIR, folder);
    if (existsSync(join(DATA_DIR, SECRETS_FILE)))
      copyFileSync(join(DATA_DIR, SECRETS_FILE), join(folder, SECRETS_FILE));
    await packArchive(folder, { engine: DATABASE_URL ? "postgres" : "sqlite", migrations, takenAt }, file);
  }).catch((error: unknown) => {
    throw error instanceof SetupError ? error : new SetupError(`No backup was made (${reasonOf(error)}).`);
  });
}
