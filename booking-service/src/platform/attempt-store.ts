import type { Db } from "./database/tables.ts";

/** Counts one more attempt in the key's current window, and returns the count. Kept here so all processes agree. */
export function countAttempt(db: Db, key: string, windowMs: number, now: number): Promise<number> {
  return db.transaction().execute(async (tx) => {
    const ended = tx.selectFrom("attempts").select("key").where("windowEndsAt", "<=", now).forUpdate().skipLocked();
    await tx.deleteFrom("attempts").where("key", "in", ended).execute();
    const { count } = await tx
      .insertInto("attempts")
      .values({ key, count: 1, windowEndsAt: now + windowMs })
      .onConflict((conflict) => conflict.column("key").doUpdateSet((eb) => ({ count: eb("attempts.count", "+", 1) })))
      .returning("count")
      .executeTakeFirstOrThrow();
    return count;
  });
}

export async function forgetAttempts(db: Db, key: string): Promise<void> {
  await db.deleteFrom("attempts").where("key", "=", key).execute();
}
