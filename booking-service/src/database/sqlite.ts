import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import type { SelectModifierNode } from "kysely";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryCompiler,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { LRUCache } from "lru-cache";

/** A plain `begin` takes the write lock late, and fails at once if another process wrote in between. */
class WriteLockingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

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

async function openFile(path: string): Promise<SqliteDatabase> {
  const file = new Sqlite(path, { timeout: 10_000 });
  await switchToWal(file);
  // Not kept in the file: a reopened WAL database falls back to NORMAL.
  file.pragma("synchronous = FULL");
  file.pragma("foreign_keys = ON");
  const statements = new LRUCache<string, Sqlite.Statement>({ max: 500, memoMethod: (sql) => file.prepare(sql) });
  return { prepare: (sql) => statements.memo(sql), close: () => file.close() };
}

export function sqliteDialect(path: string): Dialect {
  return {
    createDriver: (): Driver => new WriteLockingDriver({ database: () => openFile(path) }),
    createQueryCompiler: (): QueryCompiler => new RowLockDroppingCompiler(),
    createAdapter: () => new TransactionalDdlAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
