import type { Editions } from "@drivesaathi/shared/schemas/editions";
import type { Db } from "../database/tables";

export function readEditions(db: Db): Promise<Editions> {
  return db.selectFrom("editions").select(["catalogue", "content"]).executeTakeFirstOrThrow();
}

export async function raiseEdition(db: Db, name: keyof Editions): Promise<void> {
  await db
    .updateTable("editions")
    .set((eb) => ({ [name]: eb(name, "+", 1) }))
    .execute();
}
