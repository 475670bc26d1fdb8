import { countRows } from "../database/paging.ts";
import type { Db } from "../database/tables.ts";

/** Something that Strapi must do because of a change here. Each is harmless to repeat. */
type CmsTask =
  | {
      kind: "set-editor";
      accountId: string;
      email: string;
      fullName: string;
      role: "owner" | "editor";
      bcryptHash?: string;
    }
  | { kind: "remove-editor"; accountId: string; email: string }
  | { kind: "move-sender"; email: string; before: string; newEmail: string }
  | { kind: "forget-sender"; accountId: string; email: string; before: string }
  | { kind: "remove-sample-posts" };

/** Queued with the change that causes it, so Strapi catches up even if it is down now. Returns its id. */
export async function queueCmsTask(tx: Db, { kind, ...details }: CmsTask): Promise<number> {
  const { id } = await tx
    .insertInto("cmsTasks")
    .values({ kind, json: JSON.stringify({ ...details, queuedAt: Date.now() }) })
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}

/** Only ever the oldest: a removal must not be overtaken by the password change before it. */
export async function leaseOldestTask(
  db: Db,
  now: number,
  leasedUntil: number,
): Promise<{ id: number; kind: string; json: string } | undefined> {
  const oldest = await db.selectFrom("cmsTasks").select("id").orderBy("id").limit(1).executeTakeFirst();
  if (!oldest) return undefined;
  return db
    .updateTable("cmsTasks")
    .set({ leasedUntil })
    .where("id", "=", oldest.id)
    .where("leasedUntil", "<=", now)
    .returning(["id", "kind", "json"])
    .executeTakeFirst();
}

export async function releaseTask(db: Db, id: number): Promise<void> {
  await db.updateTable("cmsTasks").set({ leasedUntil: 0 }).where("id", "=", id).execute();
}

export async function deleteTask(db: Db, id: number): Promise<void> {
  await db.deleteFrom("cmsTasks").where("id", "=", id).execute();
}

export async function isWaiting(db: Db, id: number): Promise<boolean> {
  return (await countRows(db.selectFrom("cmsTasks").where("id", "=", id))) > 0;
}

export function countCmsTasks(db: Db): Promise<number> {
  return countRows(db.selectFrom("cmsTasks"));
}

/** By the real clock. Null if none waits, or if the oldest is from a release that did not note it. */
export async function findOldestTaskTime(db: Db): Promise<number | null> {
  const oldest = await db.selectFrom("cmsTasks").select("json").orderBy("id").limit(1).executeTakeFirst();
  return JSON.parse(oldest?.json ?? "{}").queuedAt ?? null;
}
