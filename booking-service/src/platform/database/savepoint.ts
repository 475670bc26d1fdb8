import { sql } from "kysely";
import { Refusal } from "../refusal.ts";
import type { Db } from "./tables.ts";

/** If `work` is refused, all that it wrote is undone, the refusal is returned, and the transaction can go on. */
export async function attempt<Result>(tx: Db, work: () => Promise<Result>): Promise<Result | Refusal> {
  await sql`savepoint attempt`.execute(tx);
  try {
    const result = await work();
    // Or an attempt around this one would be undone only as far as here.
    await sql`release savepoint attempt`.execute(tx);
    return result;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await sql`rollback to savepoint attempt`.execute(tx);
    await sql`release savepoint attempt`.execute(tx);
    return error;
  }
}

/** Finds out whether `work` would be refused, and keeps nothing that it wrote. */
export async function rehearse<Result>(tx: Db, work: () => Promise<Result>): Promise<Result> {
  await sql`savepoint rehearsal`.execute(tx);
  const result = await work();
  await sql`rollback to savepoint rehearsal`.execute(tx);
  return result;
}
