import type { Slot } from "@drivesaathi/shared/domain/hire";
import type { Db, Tables } from "./database/tables.ts";

// Triggers add a row for each change, so no two transactions wait for one counter. `foldTallies` keeps the rows few.

type Name = Tables["tallies"]["name"];

/** Of all time, or of a period of whole days. */
export async function readTally(db: Db, name: Name, period?: Slot): Promise<number> {
  let query = db
    .selectFrom("tallies")
    .select(({ fn }) => fn.sum<number | null>("amount").as("total"))
    .where("name", "=", name);
  if (period) query = query.where("day", ">=", period.startsAt).where("day", "<", period.endsAt);
  return (await query.executeTakeFirstOrThrow()).total ?? 0;
}

/** By each day's midnight. */
export async function readDailyTally(db: Db, name: Name, period: Slot): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom("tallies")
    .select(({ fn }) => ["day", fn.sum<number>("amount").as("total")])
    .where("name", "=", name)
    .where("day", ">=", period.startsAt)
    .where("day", "<", period.endsAt)
    .groupBy("day")
    .execute();
  return new Map(rows.map(({ day, total }) => [day, total]));
}

export async function foldTallies({ db }: { db: Db }): Promise<void> {
  const changed = await db.selectFrom("tallies").select(["name", "day"]).distinct().where("folded", "=", 0).execute();
  for (const key of changed) {
    await db.transaction().execute(async (tx) => {
      const rows = await tx
        .deleteFrom("tallies")
        .where((eb) => eb.and(key))
        .returning("amount")
        .execute();
      const amount = rows.reduce((sum, row) => sum + row.amount, 0);
      if (amount !== 0)
        await tx
          .insertInto("tallies")
          .values({ ...key, amount, folded: 1 })
          .execute();
    });
  }
}
