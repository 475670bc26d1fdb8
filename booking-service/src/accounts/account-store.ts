import { randomUUID } from "node:crypto";
import { toIso } from "@drivesaathi/shared/india-time";
import type { Account, Role } from "@drivesaathi/shared/schemas/account";
import { countRows } from "../database/paging.ts";
import type { Db } from "../database/tables.ts";

export interface NewAccount {
  fullName: string;
  email: string;
  passwordHash: string;
  role: Role;
  noticeAcceptedAt: number | null;
  createdAt: number;
}

/**
 * Returns false if the email is taken. better-auth's own sign-up hashes the password inside its transaction,
 * which on SQLite would hold up every booking meanwhile, so we write its rows ourselves.
 */
export async function insertAccount(tx: Db, account: NewAccount): Promise<boolean> {
  const { fullName, email, passwordHash, role, noticeAcceptedAt } = account;
  const id = randomUUID();
  const dates = { createdAt: toIso(account.createdAt), updatedAt: toIso(account.createdAt) };
  const inserted = await tx
    .insertInto("accounts")
    .values({ id, name: fullName, email, role, noticeAcceptedAt, ...dates })
    .onConflict((conflict) => conflict.column("email").doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!inserted) return false;
  await tx
    .insertInto("credentials")
    .values({ id: randomUUID(), userId: id, accountId: id, providerId: "credential", password: passwordHash, ...dates })
    .execute();
  return true;
}

export async function findAccount(db: Db, id: string): Promise<Account | undefined> {
  const row = await db
    .selectFrom("accounts")
    .select(["id", "name as fullName", "email", "role", "noticeAcceptedAt"])
    .where("id", "=", id)
    .executeTakeFirst();
  return row && { ...row, noticeAcceptedAt: row.noticeAcceptedAt === null ? null : toIso(row.noticeAcceptedAt) };
}

/** Makes this account's other transactions wait until this one ends. */
export async function lockAccount(tx: Db, id: string): Promise<void> {
  await tx.selectFrom("accounts").select("id").where("id", "=", id).forNoKeyUpdate().execute();
}

export function countAccounts(db: Db, role: Role): Promise<number> {
  return countRows(db.selectFrom("accounts").where("role", "=", role));
}
