import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import Sqlite from "better-sqlite3";

export function withSqlite<Result>(path: string, work: (file: Sqlite.Database) => Result): Result {
  const file = new Sqlite(path, { fileMustExist: true, timeout: 10_000 });
  try {
    return work(file);
  } finally {
    file.close();
  }
}

/** SQLite's first complaint about a file, if it has any. */
export function damageIn(path: string): string | undefined {
  try {
    return withSqlite(path, (file) => {
      const verdict = String(file.pragma("integrity_check(1)", { simple: true }));
      if (verdict !== "ok") return verdict.replaceAll("\n", " ");
      return file.pragma("foreign_key_check", { simple: true }) ? "a row refers to one that is missing" : undefined;
    });
  } catch (error) {
    return reasonOf(error);
  }
}

/** Keeps every other process out until it is closed, and refuses if one has the file open. */
export function openAlone(path: string): Sqlite.Database {
  const file = new Sqlite(path, { fileMustExist: true, timeout: 0 });
  try {
    return file.exec("pragma locking_mode = exclusive; begin exclusive; commit");
  } catch (error) {
    file.close();
    const isBusy = error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
    throw isBusy ? new SetupError("DriveSaathi is running on this data; stop it first.") : error;
  }
}
