import type { Invoice, InvoiceFilters } from "@drivesaathi/shared/api/schemas/invoice";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { toDateField, toIso } from "@drivesaathi/shared/domain/india-time";
import { type Insertable, type Selectable, type SelectQueryBuilder, sql } from "kysely";
import type { CompaniesTable, InvoicesTable } from "../../platform/database/company-tables.ts";
import { readPage } from "../../platform/database/paging.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";

export type InvoiceRow = Selectable<InvoicesTable>;

/** As the index of open invoices has it. */
export const IS_OPEN = sql<boolean>`billed_paise <> settled_paise`;

export const balanceOf = ({ billedPaise, settledPaise }: InvoiceRow): number => billedPaise - settledPaise;

export function toInvoice(row: InvoiceRow): Invoice {
  const dates = { issuedAt: toIso(row.issuedAt), dueOn: toDateField(row.dueAt) };
  return { ...row, ...dates, balancePaise: balanceOf(row), withdrawn: row.withdrawn === 1 };
}

function invoicesOf(db: Db, companyId: number): SelectQueryBuilder<Tables, "invoices", InvoiceRow> {
  return db.selectFrom("invoices").selectAll().where("companyId", "=", companyId);
}

export function listInvoices(db: Db, companyId: number): Promise<InvoiceRow[]> {
  return invoicesOf(db, companyId).orderBy("id").execute();
}

export function listOpenInvoices(db: Db, companyId: number): Promise<InvoiceRow[]> {
  return invoicesOf(db, companyId).where(IS_OPEN).orderBy("id").execute();
}

export function pageInvoices(db: Db, companyId: number, { open, ...paging }: InvoiceFilters): Promise<Page<Invoice>> {
  const all = invoicesOf(db, companyId);
  return readPage(open ? all.where(IS_OPEN).orderBy("id") : all.orderBy("id", "desc"), paging, toInvoice);
}

export async function requireInvoice(db: Db, companyId: number, id: number): Promise<InvoiceRow> {
  const row = await invoicesOf(db, companyId).where("id", "=", id).executeTakeFirst();
  if (!row) throw refusal("not_found.document");
  return row;
}

/** The latest that has not been withdrawn. */
export function findInvoiceOfMonth(db: Db, companyId: number, month: string): Promise<InvoiceRow | undefined> {
  return invoicesOf(db, companyId)
    .where("month", "=", month)
    .where("withdrawn", "=", 0)
    .orderBy("id", "desc")
    .executeTakeFirst();
}

/** Every company, or one, with how many of its invoices for a month stand. */
export function listCompaniesInMonth(
  db: Db,
  month: string,
  companyId?: number,
): Promise<(Selectable<CompaniesTable> & { invoices: number })[]> {
  const standing = sql<number>`(
    select count(*) from invoices where company_id = companies.id and month = ${month} and withdrawn = 0
  )`;
  const all = db.selectFrom("companies").selectAll().select(standing.as("invoices"));
  return (companyId ? all.where("id", "=", companyId) : all).execute();
}

/** Their numbers and their dates run in the same order, so the last one is the latest. */
export async function findLastInvoiceDate(db: Db): Promise<number> {
  return (
    (await db.selectFrom("invoices").select("issuedAt").orderBy("id", "desc").limit(1).executeTakeFirst())?.issuedAt ??
    0
  );
}

export function insertInvoice(tx: Db, invoice: Insertable<InvoicesTable>): Promise<InvoiceRow> {
  return tx.insertInto("invoices").values(invoice).returningAll().executeTakeFirstOrThrow();
}

export async function addToInvoice(
  tx: Db,
  id: number,
  total: "billedPaise" | "settledPaise",
  paise: number,
): Promise<void> {
  if (paise === 0) return;
  await tx
    .updateTable("invoices")
    .set(total, (eb) => eb(total, "+", paise))
    .where("id", "=", id)
    .execute();
}

/** Its trips are then on no invoice. */
export async function markWithdrawn(tx: Db, id: number): Promise<void> {
  await tx.updateTable("invoices").set({ withdrawn: 1, billedPaise: 0 }).where("id", "=", id).execute();
  await tx.updateTable("bookings").set({ invoiceId: null }).where("invoiceId", "=", id).execute();
}
