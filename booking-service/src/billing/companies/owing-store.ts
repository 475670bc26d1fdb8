import type { CompanyFilters, ListedCompany } from "@drivesaathi/shared/api/schemas/company";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { startOfDay } from "@drivesaathi/shared/domain/india-time";
import { type SelectQueryBuilder, sql } from "kysely";
import { type CompanyRow, toCompany } from "../../people/companies/company-store.ts";
import { readPage } from "../../platform/database/paging.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { matchesSearch } from "../../platform/database/text-search.ts";
import { refusal } from "../../platform/refusal.ts";
import { IS_OPEN } from "./invoice-store.ts";

type OwingRow = CompanyRow & Pick<ListedCompany, "balancePaise" | "overduePaise">;

function selectOwing(db: Db, now: number): SelectQueryBuilder<Tables, "companies", OwingRow> {
  const owing = sql`select coalesce(sum(billed_paise - settled_paise), 0) from invoices where company_id = companies.id and ${IS_OPEN}`;
  return db
    .selectFrom("companies")
    .selectAll()
    .select([
      sql<number>`(${owing})`.as("balancePaise"),
      sql<number>`(${owing} and (due_at < ${startOfDay(now)} or billed_paise < settled_paise))`.as("overduePaise"),
    ]);
}

/** What it has overpaid on one invoice is set against what is overdue on another. */
function toListed(row: OwingRow): ListedCompany {
  return { ...toCompany(row), balancePaise: row.balancePaise, overduePaise: Math.max(0, row.overduePaise) };
}

export function listCompanies(
  db: Db,
  { search, kind, ...paging }: CompanyFilters,
  now: number,
): Promise<Page<ListedCompany>> {
  let query = selectOwing(db, now).orderBy("searchText").orderBy("id");
  if (kind) query = query.where("kind", "=", kind);
  return readPage(search ? query.where(matchesSearch(search)) : query, paging, toListed);
}

export async function requireOwing(db: Db, id: number, now: number): Promise<ListedCompany> {
  const row = await selectOwing(db, now).where("id", "=", id).executeTakeFirst();
  if (!row) throw refusal("not_found.company");
  return toListed(row);
}
