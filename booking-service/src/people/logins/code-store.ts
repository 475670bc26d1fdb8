import { DAY_MS } from "@drivesaathi/shared/domain/india-time";
import type { Db, Tables } from "../../platform/database/tables.ts";

type Code = Tables["loginCodes"];

export function findCode(db: Db, phone: string): Promise<Code | undefined> {
  return db.selectFrom("loginCodes").selectAll().where("phone", "=", phone).executeTakeFirst();
}

/** Takes the place of `earlier`. False if a request that came at the same time has done so. */
export async function replaceCode(tx: Db, code: Code, earlier: Code | undefined): Promise<boolean> {
  const stored = await tx
    .insertInto("loginCodes")
    .values(code)
    .onConflict((conflict) =>
      conflict
        .column("phone")
        .doUpdateSet(code)
        .where("loginCodes.hash", "=", earlier?.hash ?? ""),
    )
    .returning("phone")
    .executeTakeFirst();
  return stored !== undefined;
}

export function addTries(db: Db, phone: string, tries: number): Promise<Code | undefined> {
  return db
    .updateTable("loginCodes")
    .set((eb) => ({ tries: eb("tries", "+", tries) }))
    .where("phone", "=", phone)
    .returningAll()
    .executeTakeFirst();
}

export async function deleteCode(tx: Db, code: Pick<Code, "phone" | "hash">): Promise<boolean> {
  return (
    (
      await tx
        .deleteFrom("loginCodes")
        .where((eb) => eb.and(code))
        .returning("phone")
        .execute()
    ).length > 0
  );
}

export async function deleteOldCodes({ db, now }: { db: Db; now: () => number }): Promise<void> {
  await db
    .deleteFrom("loginCodes")
    .where("sentAt", "<", now() - DAY_MS)
    .execute();
}
