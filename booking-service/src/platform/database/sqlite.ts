import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import type { SelectModifierNode } from "kysely";
import {
  type Dialect,
  type Driver,
  type QueryCompiler,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { LRUCache } from "lru-cache";
import { GroupCommitDriver, type SqliteFile } from "./group-commit.ts";

/** Stores ask for row locks as on PostgreSQL. Here a transaction already locks everything, so they are left out. */
class RowLockDroppingCompiler extends SqliteQueryCompiler {
  protected override visitSelectModifier(node: SelectModifierNode): void {
    if (node.modifier === "Distinct") super.visitSelectModifier(node);
  }
}

/** Without this, two processes starting together could both run a migration. */
class TransactionalDdlAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** When two processes switch a new file to WAL together, one is refused at once, whatever its timeout. */
async function switchToWal(file: Sqlite.Database, triesLeft = 20): Promise<void> {
  try {
    file.pragma("journal_mode = WAL");
  } catch (error) {
    if (triesLeft === 0 || !(error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY")) throw error;
    await sleep(50);
    await switchToWal(file, triesLeft - 1);
  }
}

async function openFile(path: string): Promise<SqliteFile> {
  const file = new Sqlite(path, { timeout: 10_000 });
  await switchToWal(file);
  // Not kept in the file: a reopened WAL database falls back to NORMAL.
  file.pragma("synchronous = FULL");
  file.pragma("foreign_keys = ON");
  // A booking changes some thirty pages, most of them the same as the last one's, so fewer checkpoints copy much less.
  file.pragma("wal_autocheckpoint = 8000");
  // Where savepoints keep what they would undo.
  file.pragma("temp_store = MEMORY");
  const statements = new LRUCache<string, Sqlite.Statement>({ max: 500, memoMethod: (sql) => file.prepare(sql) });
  return {
    prepare: (sql) => statements.memo(sql),
    close: () => file.close(),
    isInTransaction: () => file.inTransaction,
  };
}

export function sqliteDialect(path: string): Dialect {
  return {
    createDriver: (): Driver => new GroupCommitDriver(() => openFile(path)),
    createQueryCompiler: (): QueryCompiler => new RowLockDroppingCompiler(),
    createAdapter: () => new TransactionalDdlAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
