import type { Db } from "../platform/database/tables.ts";

/** From the link in the latest mail that waits for this address. */
export async function findMailedToken(db: Db, email: string): Promise<string | undefined> {
  const mail = db.selectFrom("outbox").select("body").where("recipient", "=", email).orderBy("id", "desc");
  return /token=([\w-]+)/.exec((await mail.executeTakeFirstOrThrow()).body)?.[1];
}
