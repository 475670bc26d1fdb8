import { randomUUID } from "node:crypto";
import { toIso, toIsoOrNull } from "@drivesaathi/shared/india-time";
import type { Account, Profile, Role } from "@drivesaathi/shared/schemas/account";
import type { ListQuery, Page } from "@drivesaathi/shared/schemas/paging";
import type { SelectQueryBuilder } from "kysely";
import { type Selectable, sql, type Updateable } from "kysely";
import type { AccountsTable } from "../database/login-tables.ts";
import { countRows, readPage } from "../database/paging.ts";
import { prepared } from "../database/prepared";
import type { Tables } from "../database/tables";
import type { Db } from "../database/tables.ts";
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

function openAccounts(db: Db): SelectQueryBuilder<Tables, "accounts", Selectable<AccountsTable>> {
  return db.selectFrom("accounts").selectAll("accounts").where("closedAt", "is", null);
}

export async function findAccount(db: Db, id: string): Promise<Account | undefined> {
  return (await openAccounts(db).where("id", "=", id).execute()).map(toAccount)[0];
}

export async function findAccountByEmail(db: Db, email: string): Promise<Account | undefined> {
  return (await openAccounts(db).where("email", "=", email).execute()).map(toAccount)[0];
}

const selectBySession = prepared((db, { token, now }: { token: string; now: string }) =>
  openAccounts(db)
    .innerJoin("sessions", "accounts.id", "userId")
    .where("token", "=", token)
    .where("expiresAt", ">", now),
);

export async function findAccountBySession(db: Db, token: string, now: number): Promise<Account | undefined> {
  return (await selectBySession(db, { token, now: toIso(now) })).map(toAccount)[0];
}

const selectLocked = prepared((db, id: string) => openAccounts(db).where("id", "=", id).forNoKeyUpdate());

/** Makes this account's other transactions wait until this one ends. */
export async function lockAccount(tx: Db, id: string): Promise<Account> {
  const [account] = (await selectLocked(tx, id)).map(toAccount);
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

export async function deleteEndedSessions(db: Db, now: number): Promise<void> {
  await db.deleteFrom("sessions").where("expiresAt", "<=", toIso(now)).execute();
}
