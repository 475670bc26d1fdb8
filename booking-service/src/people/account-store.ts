import { randomUUID } from "node:crypto";
import type { Account, Profile, Role } from "@drivesaathi/shared/api/schemas/account";
import type { ListQuery, Page } from "@drivesaathi/shared/api/schemas/paging";
import { toIso, toIsoOrNull } from "@drivesaathi/shared/domain/india-time";
import type { SelectQueryBuilder } from "kysely";
import { type Selectable, sql, type Updateable } from "kysely";
import type { AccountsTable } from "../platform/database/login-tables.ts";
import { countRows, readPage } from "../platform/database/paging.ts";
import { prepared } from "../platform/database/prepared.ts";
import type { Db, Tables } from "../platform/database/tables.ts";
import { foldForSearch, matchesSearch } from "../platform/database/text-search.ts";
import { Refusal } from "../platform/refusal.ts";
import { versionOf } from "../platform/version.ts";

export interface NewAccount {
  id?: string;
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
  const profile: Profile = { fullName: name, phone };
  const version = versionOf(profile);
  return { id, ...profile, email, role, ...flags, noticeAcceptedAt: toIsoOrNull(noticeAcceptedAt), version };
}

/** Returns nothing if the email is taken. */
export async function insertAccount(tx: Db, account: NewAccount): Promise<Account | undefined> {
  const { id = randomUUID(), fullName, email, passwordHash, role, noticeAcceptedAt } = account;
  const dates = { createdAt: toIso(account.createdAt), updatedAt: toIso(account.createdAt) };
  const inserted = await tx
    .insertInto("accounts")
    .values({ id, name: fullName, email, role, noticeAcceptedAt, searchText: foldForSearch(fullName, email), ...dates })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!inserted) return undefined;
  await tx
    .insertInto("credentials")
    .values({ id: randomUUID(), userId: id, accountId: id, providerId: "credential", password: passwordHash, ...dates })
    .execute();
  return toAccount(inserted);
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

/** Saves the name, email and phone, which are also what staff search for. */
export function saveDetails(tx: Db, { id, fullName, email, phone }: Account): Promise<void> {
  return updateAccount(tx, id, {
    name: fullName,
    email,
    phone,
    searchText: foldForSearch(fullName, email, phone ?? ""),
  });
}

export async function markEmailVerified(tx: Db, id: string): Promise<void> {
  await tx.updateTable("accounts").set({ emailVerified: sql`true` }).where("id", "=", id).execute();
}

export async function findPasswordHash(db: Db, id: string): Promise<string | undefined> {
  return (await db.selectFrom("credentials").select("password").where("userId", "=", id).executeTakeFirst())?.password;
}

export async function updatePasswordHash(tx: Db, id: string, password: string): Promise<void> {
  await tx.updateTable("credentials").set({ password }).where("userId", "=", id).execute();
}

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

export async function deleteEndedSessions(db: Db, now: number): Promise<void> {
  await db.deleteFrom("sessions").where("expiresAt", "<=", toIso(now)).execute();
}
