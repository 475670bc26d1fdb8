import { randomUUID } from "node:crypto";
import type { Account, Profile, Role } from "@drivesaathi/shared/api/schemas/account";
import type { ListQuery, Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import type { Access } from "@drivesaathi/shared/api/schemas/staff";
import { toIso, toIsoOrNull } from "@drivesaathi/shared/domain/india-time";
import type { StaffRole } from "@drivesaathi/shared/domain/permissions";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import type { SelectQueryBuilder } from "kysely";
import { type Selectable, sql, type Updateable } from "kysely";
import type { Staff } from "../platform/actor.ts";
import type { AccessColumns, AccountsTable } from "../platform/database/login-tables.ts";
import { countRows, readPage } from "../platform/database/paging.ts";
import { prepared } from "../platform/database/prepared.ts";
import type { Db, Tables } from "../platform/database/tables.ts";
import { matchesSearch } from "../platform/database/text-search.ts";
import { refusal } from "../platform/refusal.ts";
import { inCitiesOf } from "../platform/staff-cities.ts";
import { versionOf } from "../platform/version.ts";

interface NewAccount {
  id?: string;
  fullName: string;
  /** Empty, and the hash null, for an account that has only a number. */
  email: string;
  passwordHash: string | null;
  /** Null for a customer. */
  access: Access | null;
  noticeAcceptedAt: number | null;
  language?: Language | null;
  createdAt: number;
}

export function citiesIn({ citiesJson }: AccessColumns): string[] | null {
  return citiesJson === null ? null : JSON.parse(citiesJson);
}

export function accessColumns(access: Access | null): AccessColumns {
  return { staffRole: access?.staffRole ?? null, citiesJson: access?.cities ? JSON.stringify(access.cities) : null };
}

/** The column needs a value of its own. `.invalid` is reserved, so it is nobody's. */
function noEmailOf(id: string): string {
  return `${id}@phone.invalid`;
}

function toAccount(row: Selectable<AccountsTable>): Account {
  const { id, name, email, role, staffRole, phone, emailVerified, blockedAt, noticeAcceptedAt } = row;
  const flags = { emailVerified: Boolean(emailVerified), blocked: blockedAt !== null };
  const profile: Profile = { fullName: name, phone };
  const version = versionOf(profile);
  return {
    id,
    ...profile,
    email: email === noEmailOf(id) ? "" : email,
    provedPhone: row.provedPhone,
    language: row.language,
    role,
    staffRole,
    cities: citiesIn(row),
    ...flags,
    noticeAcceptedAt: toIsoOrNull(noticeAcceptedAt),
    version,
  };
}

/** Returns nothing if the email is taken. */
export async function insertAccount(tx: Db, account: NewAccount): Promise<Account | undefined> {
  const { id = randomUUID(), fullName, email, passwordHash, access, noticeAcceptedAt, language } = account;
  const role = access ? "staff" : "customer";
  const dates = { createdAt: toIso(account.createdAt), updatedAt: toIso(account.createdAt) };
  const inserted = await tx
    .insertInto("accounts")
    .values({
      id,
      name: fullName,
      email: email || noEmailOf(id),
      role,
      ...accessColumns(access),
      noticeAcceptedAt,
      // Everyone starts in English, so signing up in it is not yet a choice.
      language: language === "en" ? null : language,
      searchText: foldForSearch(fullName, email),
      ...dates,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!inserted) return undefined;
  if (passwordHash)
    await tx
      .insertInto("credentials")
      .values({
        id: randomUUID(),
        userId: id,
        accountId: id,
        providerId: "credential",
        password: passwordHash,
        ...dates,
      })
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

export async function findAccountByPhone(db: Db, provedPhone: string): Promise<Account | undefined> {
  return (await openAccounts(db).where("provedPhone", "=", provedPhone).execute()).map(toAccount)[0];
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

const selectLocked = prepared((db, { id }: { id: string }) => openAccounts(db).where("id", "=", id).forNoKeyUpdate());

/** Makes this account's other transactions wait until this one ends. */
export async function lockAccount(tx: Db, id: string): Promise<Account> {
  const [account] = (await selectLocked(tx, { id })).map(toAccount);
  if (!account) throw refusal("not_found.account");
  return account;
}

function byName(db: Db, role: Role): ReturnType<typeof openAccounts> {
  return openAccounts(db).where("role", "=", role).orderBy("name").orderBy("id");
}

export function listStaffAccounts(db: Db, paging: Paging): Promise<Page<Account>> {
  return readPage(byName(db, "staff"), paging, toAccount);
}

/** A dispatcher who is kept to some cities sees those who have booked there. */
export function customersOf(db: Db, staff: Staff): ReturnType<typeof openAccounts> {
  const theirs = db
    .selectFrom("bookings")
    .select("seq")
    .whereRef("accountId", "=", db.dynamic.ref("accounts.id"))
    .where(inCitiesOf(staff, "driverId"));
  return staff.account.cities ? byName(db, "customer").where(({ exists }) => exists(theirs)) : byName(db, "customer");
}

export function listCustomers(db: Db, staff: Staff, { search, ...paging }: ListQuery): Promise<Page<Account>> {
  const query = customersOf(db, staff);
  return readPage(search ? query.where(matchesSearch(search)) : query, paging, toAccount);
}

export async function isCustomerOf(db: Db, staff: Staff, id: string): Promise<boolean> {
  return (await countRows(customersOf(db, staff).where("id", "=", id))) > 0;
}

export function countStaff(db: Db, staffRole?: StaffRole): Promise<number> {
  const staff = byName(db, "staff");
  return countRows(staffRole ? staff.where("staffRole", "=", staffRole) : staff);
}

/** Null takes them off the staff. Staff never log in by code. */
export function saveAccess(tx: Db, id: string, access: Access | null): Promise<void> {
  return updateAccount(tx, id, { role: access ? "staff" : "customer", ...accessColumns(access), provedPhone: null });
}

export async function awaitsStrapi(db: Db, id: string): Promise<boolean> {
  return (await countRows(openAccounts(db).where("id", "=", id).where("awaitsStrapi", "=", 1))) > 0;
}

export async function updateAccount(tx: Db, id: string, changes: Updateable<AccountsTable>): Promise<void> {
  await tx.updateTable("accounts").set(changes).where("id", "=", id).execute();
}

/** Saves the name, email and numbers, which are also what staff search for. */
export function saveDetails(tx: Db, { id, fullName, email, phone, provedPhone }: Account): Promise<void> {
  return updateAccount(tx, id, {
    name: fullName,
    email: email || noEmailOf(id),
    phone,
    provedPhone,
    searchText: foldForSearch(
      fullName,
      email,
      phone ?? "",
      ...(provedPhone && provedPhone !== phone ? [provedPhone] : []),
    ),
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
