import type { Editions } from "@drivesaathi/shared/api/schemas/cache-version";
import type { Db } from "./database/tables.ts";

export async function readEditions(db: Db, since: number | undefined): Promise<Editions> {
  const editions = await db.selectFrom("editions").select(["catalogue", "content"]).executeTakeFirstOrThrow();
  if (since === undefined || since >= editions.content) return { ...editions, withdrawn: [] };
  const rows = await db.selectFrom("withdrawals").select("postId").where("edition", ">", since).execute();
  return { ...editions, withdrawn: rows.map(({ postId }) => postId) };
}

export function raiseEdition(db: Db, name: "catalogue" | "content", withdrawn: string[] = []): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { content } = await tx
      .updateTable("editions")
      .set((eb) => ({ [name]: eb(name, "+", 1) }))
      .returning("content")
      .executeTakeFirstOrThrow();
    for (const postId of new Set(withdrawn))
      await tx.insertInto("withdrawals").values({ edition: content, postId }).execute();
  });
}
