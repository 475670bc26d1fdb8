import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import { DEFAULT_FIRM } from "@drivesaathi/shared/domain/default-firm";
import { prepared } from "../platform/database/prepared.ts";
import type { Db } from "../platform/database/tables.ts";

const selectFirm = prepared((db) => db.selectFrom("firm").select("json"));

/** Read when needed, never cached, so that every process obeys a change at once. */
export async function readFirm(db: Db): Promise<Firm> {
  const [row] = await selectFirm(db, {});
  return { ...DEFAULT_FIRM, ...JSON.parse(row?.json ?? "{}") };
}

export async function saveFirm(db: Db, firm: Firm): Promise<Firm> {
  const json = JSON.stringify(firm);
  await db
    .insertInto("firm")
    .values({ id: 1, json })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ json }))
    .execute();
  return firm;
}

/** For work that no one row stands for, such as adding drivers or changing who the staff are. Take it before any other lock. */
export async function lockFirm(tx: Db): Promise<void> {
  await tx.selectFrom("firm").select("id").forUpdate().execute();
}
