import { sql } from "kysely";
import type { Db } from "./tables.ts";

/** If `work` throws, all that it wrote is undone, and the transaction can go on. */
export async function inSavepoint<Result>(tx: Db, work: () => Promise<Result>): Promise<Result> {
  await sql`savepoint attempt`.execute(tx);
  try {
    return await work();
  } catch (error) {
    await sql`rollback to savepoint attempt`.execute(tx);
    throw error;
  }
}
