import type { Company, CompanyTerms } from "@drivesaathi/shared/api/schemas/company";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import type { Insertable, Selectable, Updateable } from "kysely";
import type { CompaniesTable } from "../../platform/database/company-tables.ts";
import type { Db } from "../../platform/database/tables.ts";
import { pick } from "../../platform/pick.ts";
import { refusal } from "../../platform/refusal.ts";
import { versionOf } from "../../platform/version.ts";

export type CompanyRow = Selectable<CompaniesTable>;

const DETAILS = [
  "name",
  "gstin",
  "address",
  "state",
  "email",
  "discountPercent",
  "creditDays",
  "creditLimitPaise",
] as const;
export type CompanyDetails = Pick<CompanyRow, (typeof DETAILS)[number]>;

/** What its `version` covers. */
export function detailsOf(company: CompanyDetails): CompanyDetails {
  return pick(company, DETAILS);
}

export function toCompany(row: CompanyRow): Company {
  return { ...row, tariffs: JSON.parse(row.tariffsJson), version: versionOf(detailsOf(row)) };
}

/** The owners' log outlives a customer's erasure, so it has no regular's name. */
export function loggedName({ kind, id, name }: CompanyRow): string | Phrase {
  return kind === "regular" ? phrase("log.regular", { id }) : name;
}

export async function requireCompany(db: Db, id: number, { lock = false } = {}): Promise<CompanyRow> {
  const query = db.selectFrom("companies").selectAll().where("id", "=", id);
  const row = await (lock ? query.forNoKeyUpdate() : query).executeTakeFirst();
  if (!row) throw refusal("not_found.company");
  return row;
}

export function findCompanyByIdentity(db: Db, identity: string): Promise<CompanyRow | undefined> {
  return db.selectFrom("companies").selectAll().where("identity", "=", identity).executeTakeFirst();
}

export async function listCompanyChoices(db: Db): Promise<CompanyTerms[]> {
  const rows = await db
    .selectFrom("companies")
    .selectAll()
    .where("kind", "=", "company")
    .orderBy("searchText")
    .execute();
  return rows.map(toCompany);
}

export function companySearchText({
  name,
  gstin,
  email,
  phone,
}: Pick<CompanyRow, "name" | "gstin" | "email" | "phone">): string {
  return foldForSearch(name, gstin ?? "", email ?? "", phone ?? "");
}

/** Undefined if its identity is taken. */
export function insertCompany(tx: Db, company: Insertable<CompaniesTable>): Promise<CompanyRow | undefined> {
  return tx
    .insertInto("companies")
    .values(company)
    .onConflict((conflict) => conflict.column("identity").doNothing())
    .returningAll()
    .executeTakeFirst();
}

export function updateCompany(tx: Db, id: number, changes: Updateable<CompaniesTable>): Promise<CompanyRow> {
  return tx.updateTable("companies").set(changes).where("id", "=", id).returningAll().executeTakeFirstOrThrow();
}

export async function hasTradedWith(db: Db, id: number): Promise<boolean> {
  for (const table of ["bookings", "invoices"] as const)
    if (await db.selectFrom(table).select("companyId").where("companyId", "=", id).limit(1).executeTakeFirst())
      return true;
  return false;
}

export async function deleteCompany(tx: Db, id: number): Promise<void> {
  await tx.deleteFrom("companies").where("id", "=", id).execute();
}
