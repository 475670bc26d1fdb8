import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

// Paths under DATA_DIR, which a backup's archive uses too.

export const BOOKINGS_FILE = "bookings.sqlite";
export const CONTENT_FILE = "cms/content.sqlite";
export const SQLITE_FILES = [BOOKINGS_FILE, CONTENT_FILE];
export const UPLOADS_FOLDER = "cms/public/uploads";
export const SECRETS_FILE = "secrets.json";
export const POSTGRES_DUMP = "postgres.dump";
/** Says that the SQLite files beside it are out of date. */
export const MOVED_MARK = "moved-to-postgres";

/** Begins the name of a folder that a command is working in. */
export const WORK_PREFIX = ".work-";

/** From here on, what this process and its children make is for this user alone. Call it after any build. */
export function keepFilesPrivate(): void {
  process.umask(0o077);
}

/** On the data's own disk, so that files can be linked and renamed between the two. */
export async function inWorkFolder<Result>(
  dataDir: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(join(dataDir, WORK_PREFIX));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
