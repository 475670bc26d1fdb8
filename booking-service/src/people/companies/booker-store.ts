import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Insertable, Selectable, SelectQueryBuilder } from "kysely";
import { prepared } from "../../platform/database/prepared.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import type { CompanyRow } from "./company-store.ts";

type BookerRow = Selectable<Tables["bookers"]>;

type CompanyIdQuery = SelectQueryBuilder<Tables, "bookers", { companyId: number }>;

/** Anyone can type an address or a number, so only one that a login has proved makes it a booker. */
const provedBy = ({ email, emailVerified, provedPhone }: Account): [email: string, phone: string] => [
  emailVerified ? email : "",
  provedPhone ?? "",
];

function selectCompanyId(db: Db, contacts: string[]): CompanyIdQuery {
  return db.selectFrom("bookers").select("companyId").where("contact", "in", contacts).orderBy("bookers.id").limit(1);
}

export function selectCompanyIdOf(db: Db, account: Account): CompanyIdQuery {
  return selectCompanyId(db, provedBy(account));
}

const selectCompany = prepared((db, { email, phone }: { email: string; phone: string }) =>
  db
    .selectFrom("companies")
    .selectAll()
    .where("id", "=", selectCompanyId(db, [email, phone])),
);

export async function findOwnCompany(db: Db, account: Account): Promise<CompanyRow | undefined> {
  const [email, phone] = provedBy(account);
  return (await selectCompany(db, { email, phone }))[0];
}

export async function requireOwnCompany(db: Db, account: Account): Promise<CompanyRow> {
  const company = await findOwnCompany(db, account);
  if (!company) throw refusal("not_found.own_company");
  return company;
}

export function listBookers(db: Db, companyId: number): Promise<BookerRow[]> {
  return db.selectFrom("bookers").selectAll().where("companyId", "=", companyId).orderBy("id").execute();
}

export function findBooker(db: Db, contact: string): Promise<BookerRow | undefined> {
  return db.selectFrom("bookers").selectAll().where("contact", "=", contact).executeTakeFirst();
}

export async function insertBooker(tx: Db, booker: Insertable<Tables["bookers"]>): Promise<void> {
  await tx.insertInto("bookers").values(booker).execute();
}

export function deleteBooker(tx: Db, companyId: number, id: number): Promise<BookerRow | undefined> {
  return tx
    .deleteFrom("bookers")
    .where((eb) => eb.and({ companyId, id }))
    .returningAll()
    .executeTakeFirst();
}

export async function deleteBookersOf(tx: Db, account: Account): Promise<void> {
  await tx.deleteFrom("bookers").where("contact", "in", provedBy(account)).execute();
}
