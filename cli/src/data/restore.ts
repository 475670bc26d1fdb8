import { existsSync, mkdirSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { refuseNewerData } from "@drivesaathi/shared/runtime/migrations";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import type { ResolvedSettings } from "../load-settings.ts";
import { step } from "../progress.ts";
import type { Manifest } from "./archive.ts";
import { timeStamp, unpackArchive } from "./archive.ts";
import { backUp } from "./backup.ts";
import {
  inWorkFolder,
  keepFilesPrivate,
  MOVED_MARK,
  POSTGRES_DUMP,
  SECRETS_FILE,
  SQLITE_FILES,
  UPLOADS_FOLDER,
} from "./layout.ts";
import { dropEverything, isInUse, listTables, withPostgres } from "./postgres.ts";
import { runPostgresTool } from "./postgres-tool.ts";
import { damageIn, openAlone } from "./sqlite.ts";

/** With their write-ahead logs, which must never meet another copy of their database. */
const RESTORED = [
  SECRETS_FILE,
  UPLOADS_FOLDER,
  MOVED_MARK,
  ...SQLITE_FILES.flatMap((name) => [name, `${name}-wal`, `${name}-shm`]),
];

function moveAll(from: string, to: string, names: string[]): void {
  for (const name of names.filter((each) => existsSync(join(from, each)))) {
    mkdirSync(dirname(join(to, name)), { recursive: true });
    renameSync(join(from, name), join(to, name));
  }
}

function checkFit({ engine, migrations }: Manifest, folder: string, { DATABASE_URL }: ResolvedSettings): void {
  refuseNewerData(migrations, "This backup");
  if (engine === "postgres" && !DATABASE_URL)
    throw new SetupError("This backup is of PostgreSQL; set DATABASE_URL to the database to restore it into.");
  if (engine === "sqlite" && DATABASE_URL)
    throw new SetupError("This backup is of SQLite; restore it without DATABASE_URL, then use move-to-postgres.");
  for (const name of SQLITE_FILES.filter((each) => existsSync(join(folder, each)))) {
    const damage = damageIn(join(folder, name));
    if (damage) throw new SetupError(`${name} in this backup is damaged (${damage}); nothing was changed.`);
  }
}

async function refuseIfRunning({ DATABASE_URL, DATA_DIR }: ResolvedSettings): Promise<void> {
  if (DATABASE_URL && (await withPostgres(DATABASE_URL, isInUse))) {
    throw new SetupError("Something is connected to the database in DATABASE_URL; stop DriveSaathi first.");
  }
  for (const name of SQLITE_FILES) {
    try {
      openAlone(join(DATA_DIR, name)).close();
    } catch (error) {
      // A missing or ruined file is a reason to restore.
      if (error instanceof SetupError) throw error;
    }
  }
}

/** Any data already there is first backed up to `undo`. */
async function loadPostgres(
  settings: ResolvedSettings & { DATABASE_URL: string },
  dump: string,
  undo: string | false,
): Promise<void> {
  const url = settings.DATABASE_URL;
  if (undo) {
    await step("Backing up what is there", () => backUp(settings, undo));
    await withPostgres(url, dropEverything);
  }
  await step("Loading the database", () => runPostgresTool("pg_restore", url, "--single-transaction", dump)).catch(
    (error: unknown) => {
      const state = undo
        ? `The database is now empty, so do not start; restore ${undo} to get back what was there.`
        : "Nothing was changed.";
      throw new SetupError(`${reasonOf(error)}\n${state}`);
    },
  );
}

/** What it replaces is kept, in a folder under DATA_DIR. */
export async function restore(settings: ResolvedSettings, file: string, force: boolean): Promise<void> {
  const { DATA_DIR, DATABASE_URL } = settings;
  if (!existsSync(file)) throw new SetupError(`There is no file ${file}.`);

  keepFilesPrivate();
  await inWorkFolder(DATA_DIR, async (folder) => {
    const manifest = await step("Checking the backup", () => unpackArchive(file, folder));
    checkFit(manifest, folder, settings);

    const hasTables = DATABASE_URL !== undefined && (await withPostgres(DATABASE_URL, listTables)).length > 0;
    const hasFiles = [...SQLITE_FILES, UPLOADS_FOLDER].some((name) => existsSync(join(DATA_DIR, name)));
    if ((hasTables || hasFiles) && !force) {
      throw new SetupError(
        `There is already data in ${hasTables ? "DATABASE_URL" : DATA_DIR}; add --force to replace it.`,
      );
    }
    await refuseIfRunning(settings);

    const aside = join(DATA_DIR, `replaced-${timeStamp()}`);
    if (DATABASE_URL)
      await loadPostgres(
        { ...settings, DATABASE_URL },
        join(folder, POSTGRES_DUMP),
        hasTables && join(aside, "backup.tar.gz"),
      );
    // A backup from a machine without Strapi must not take this one's uploads away.
    const hasUploads = existsSync(join(folder, UPLOADS_FOLDER));
    moveAll(
      DATA_DIR,
      aside,
      RESTORED.filter((name) => hasUploads || name !== UPLOADS_FOLDER),
    );
    moveAll(folder, DATA_DIR, RESTORED);
    console.log(`Restored the data as it was on ${formatAdminDateTime(manifest.takenAt)}, India time.`);
    if (existsSync(aside)) console.log(`What was there before is in ${aside}.`);
  });
}
