import { randomUUID } from "node:crypto";
import { toIso, toIsoOrNull } from "@drivesaathi/shared/india-time";
import type { Account, Profile, Role } from "@drivesaathi/shared/schemas/account";
import type { ListQuery, Page } from "@drivesaathi/shared/schemas/paging";
import { type Selectable, sql, type Updateable } from "kysely";
import { countRows, readPage } from "../database/paging.ts";
import type { AccountsTable, Db } from "../database/tables.ts";
import { foldForSearch, matchesSearch } from "../database/text-search.ts";
import { Refusal } from "../refusal.ts";

export interface NewAccount {
  fullName: string;
  email: string;
  passwordHash: string;
  role: Role;
  noticeAcceptedAt: number | null;
  createdAt: number;
}

function toAccount({
  id,
  name,
  email,
  role,
  phone,
  emailVerified,
  blockedAt,
  noticeAcceptedAt,
}: Selectable<AccountsTable>): Account {
  const flags = { emailVerified: Boolean(emailVerified), blocked: blockedAt !== null };
  return { id, fullName: name, email, role, phone, ...flags, noticeAcceptedAt: toIsoOrNull(noticeAcceptedAt) };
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
    .values({ id, name: fullName, email, role, noticeAcceptedAt, searchText: foldForSearch(fullName, email), ...dates })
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

async function findBy(db: Db, column: "id" | "email", value: string, lock = false): Promise<Account | undefined> {
  const query = db.selectFrom("accounts").selectAll().where(column, "=", value).where("closedAt", "is", null);
  const row = await (lock ? query.forNoKeyUpdate() : query).executeTakeFirst();
  return row && toAccount(row);
}

export function findAccount(db: Db, id: string): Promise<Account | undefined> {
  return findBy(db, "id", id);
}

export function findAccountByEmail(db: Db, email: string): Promise<Account | undefined> {
  return findBy(db, "email", email);
}

export async function findAccountBySession(db: Db, sessionToken: string, now: number): Promise<Account | undefined> {
  const row = await db
    .selectFrom("sessions")
    .innerJoin("accounts", "accounts.id", "userId")
    .selectAll("accounts")
    .where("token", "=", sessionToken)
    .where("expiresAt", ">", toIso(now))
    .where("closedAt", "is", null)
    .executeTakeFirst();
  return row && toAccount(row);
}

/** Makes this account's other transactions wait until this one ends. */
export async function lockAccount(tx: Db, id: string): Promise<Account> {
  const account = await findBy(tx, "id", id, true);
  if (!account) throw new Refusal("not_found", "We could not find that account.");
  return account;
}

export function listAccounts(db: Db, role: Role, { search, ...paging }: ListQuery): Promise<Page<Account>> {
  const query = db
    .selectFrom("accounts")
    .selectAll()
    .where("role", "=", role)
    .where("closedAt", "is", null)
    .orderBy("name")
    .orderBy("id");
  return readPage(search ? query.where(matchesSearch(search)) : query, paging, toAccount);
}

export function countAccounts(db: Db, role: Role): Promise<number> {
  return countRows(db.selectFrom("accounts").where("role", "=", role));
}

export async function updateAccount(tx: Db, id: string, changes: Updateable<AccountsTable>): Promise<void> {
  await tx.updateTable("accounts").set(changes).where("id", "=", id).execute();
}

export async function saveProfile(db: Db, account: Account, { fullName, phone }: Profile): Promise<Account> {
  await updateAccount(db, account.id, {
    name: fullName,
    phone,
    searchText: foldForSearch(fullName, account.email, phone ?? ""),
  });
  return { ...account, fullName, phone };
}

export async function markEmailVerified(tx: Db, id: string): Promise<void> {
  await tx.updateTable("accounts").set({ emailVerified: sql`true` }).where("id", "=", id).execute();
}

export async function readPasswordHash(db: Db, id: string): Promise<string> {
  return (await db.selectFrom("credentials").select("password").where("userId", "=", id).executeTakeFirstOrThrow())
    .password;
}

export async function updatePasswordHash(tx: Db, id: string, password: string): Promise<void> {
  await tx.updateTable("credentials").set({ password }).where("userId", "=", id).execute();
}

export async function endSessions(tx: Db, id: string): Promise<void> {
  await tx.deleteFrom("sessions").where("userId", "=", id).execute();
}
