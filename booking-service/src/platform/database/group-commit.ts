import { setImmediate as letOthersRun } from "node:timers/promises";
import { CompiledQuery, type DatabaseConnection, type SqliteDatabase, SqliteDriver } from "kysely";

export interface SqliteFile extends SqliteDatabase {
  isInTransaction: () => boolean;
}

function run(connection: DatabaseConnection, statement: string): Promise<unknown> {
  return connection.executeQuery(CompiledQuery.raw(statement));
}

/** After some failures, such as a full disk, SQLite has already rolled everything back. */
function alreadyUndone(): void {}

/**
 * Transactions that arrive together are savepoints in one real transaction, and so share one flush to disk.
 * Each is answered only after that flush, and fails if it does. Lone statements wait, so they see only what is durable.
 */
export class GroupCommitDriver extends SqliteDriver {
  #file: SqliteFile | undefined;
  #commit: Promise<void> | undefined;
  /** Whether whoever holds the connection has begun a transaction. */
  #isMember = false;

  constructor(open: () => Promise<SqliteFile>) {
    super({
      database: async () => {
        this.#file = await open();
        return this.#file;
      },
    });
  }

  /** SQLite has rolled the group back. Any further statement would be saved by itself, and then reported as failed. */
  #isGroupLost(): boolean {
    return this.#commit !== undefined && !this.#file?.isInTransaction();
  }

  /** Lets others have the connection until this has happened. */
  async #standAsideFor(event: Promise<unknown> | undefined): Promise<void> {
    const happened = Promise.allSettled([event]);
    await super.releaseConnection();
    await happened;
    await super.acquireConnection();
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    return {
      streamQuery: (query) => connection.streamQuery(query),
      executeQuery: async (query) => {
        while (this.#commit && !this.#isMember) await this.#standAsideFor(this.#commit);
        if (this.#isGroupLost()) throw new Error("SQLite has rolled this transaction back");
        return connection.executeQuery(query);
      },
    };
  }

  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    // Requests that arrived with this one have yet to look up their sessions. In an open group they would have to
    // wait for its end to do so, and then need a flush of their own.
    if (!this.#commit) await this.#standAsideFor(letOthersRun());
    while (this.#isGroupLost()) await this.#standAsideFor(this.#commit);
    this.#isMember = true;
    if (!this.#commit) {
      // A plain `begin` takes the write lock late, and fails at once if another process wrote in between.
      await run(connection, "begin immediate");
      this.#commit = this.#commitSoon();
    }
    await run(connection, "savepoint work");
  }

  override async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await run(connection, "release work");
  }

  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    try {
      await run(connection, "rollback to work");
      await run(connection, "release work");
    } catch {
      // What cannot be undone alone must not be committed with the others.
      await run(connection, "rollback").catch(alreadyUndone);
    }
  }

  override async releaseConnection(): Promise<void> {
    const commit = this.#isMember && this.#commit;
    this.#isMember = false;
    await super.releaseConnection();
    await commit;
  }

  async #commitSoon(): Promise<void> {
    await letOthersRun();
    const connection = await super.acquireConnection();
    try {
      await run(connection, "commit");
    } catch (error) {
      await run(connection, "rollback").catch(alreadyUndone);
      throw error;
    } finally {
      this.#commit = undefined;
      await super.releaseConnection();
    }
  }
}
