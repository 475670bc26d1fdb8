import type { Db } from "./tables.ts";

/** Does `work` once in the life of the database, even if two processes start together. Says whether it ran now. */
export function runOnce(db: Db, name: string, work: (tx: Db) => Promise<unknown>): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    const claimed = await tx
      .insertInto("setupSteps")
      .values({ name })
      .onConflict((conflict) => conflict.doNothing())
      .returning("name")
      .executeTakeFirst();
    if (claimed) await work(tx);
    return claimed !== undefined;
  });
}
