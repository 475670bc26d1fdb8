import { randomUUID } from "node:crypto";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import type { Db } from "../../platform/database/tables.ts";

export async function insertSession(
  tx: Db,
  userId: string,
  token: string,
  at: number,
  expiresAt: number,
): Promise<void> {
  const dates = { createdAt: toIso(at), updatedAt: toIso(at), expiresAt: toIso(expiresAt) };
  await tx
    .insertInto("sessions")
    .values({ id: randomUUID(), userId, token, ...dates })
    .execute();
}

export async function deleteSession(db: Db, token: string): Promise<void> {
  await db.deleteFrom("sessions").where("token", "=", token).execute();
}

export async function endSessions(tx: Db, id: string): Promise<void> {
  await tx.deleteFrom("sessions").where("userId", "=", id).execute();
}

export async function deleteEndedSessions({ db }: { db: Db }): Promise<void> {
  await db.deleteFrom("sessions").where("expiresAt", "<=", toIso(Date.now())).execute();
}
