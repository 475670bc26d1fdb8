import { randomUUID } from "node:crypto";
import type { ImportKind } from "@drivesaathi/shared/domain/import-columns";
import { DAY_MS } from "@drivesaathi/shared/domain/india-time";
import type { Db } from "../database/tables.ts";
import { refusal } from "../refusal.ts";

/** Keeps a checked file for a day, so that saving it needs no second upload. */
export async function keepPreview(db: Db, kind: ImportKind, rowsJson: string, now: number): Promise<string> {
  const id = randomUUID();
  await db.insertInto("importPreviews").values({ id, kind, rowsJson, createdAt: now }).execute();
  return id;
}

export async function requirePreview<Row>(db: Db, kind: ImportKind, id: string, now: number): Promise<Row[]> {
  const kept = await db
    .selectFrom("importPreviews")
    .select("rowsJson")
    .where((eb) => eb.and({ id, kind }))
    .where("createdAt", ">=", now - DAY_MS)
    .executeTakeFirst();
  if (!kept) throw refusal("not_found.preview");
  return JSON.parse(kept.rowsJson);
}

/** They hold people's details. */
export async function deleteOldPreviews({ db, now }: { db: Db; now: () => number }): Promise<void> {
  await db
    .deleteFrom("importPreviews")
    .where("createdAt", "<", now() - DAY_MS)
    .execute();
}
