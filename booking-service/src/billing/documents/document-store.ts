import type { TaxSplit } from "@drivesaathi/shared/domain/gst";
import { financialYear } from "@drivesaathi/shared/domain/gst";
import type { Selectable } from "kysely";
import { type Letterhead, readLetterhead } from "../../firm/brand/brand-store.ts";
import type { DocumentsTable, Series } from "../../platform/database/money-tables.ts";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import { lockBooks } from "../finance/books-store.ts";

export interface PrintedLine {
  label: string;
  paise: number;
}

export interface Party {
  name: string;
  address: string | null;
  gstin: string | null;
}

export type Amounts = Pick<Paper, "servicePaise" | "expensesPaise">;

/** One trip on a month's invoice. */
export interface Duty extends Amounts {
  bookingId: string;
  startsAt: number;
  hire: string;
  overtimePaise: number;
  passenger: string;
  reference: string;
  driver: string;
  pickup: string;
}

/** All that a document says, fixed when it is issued. */
export interface Paper {
  title: string;
  seller: Party & { contact: string };
  buyer: Party;
  subject: string;
  lines: PrintedLine[];
  /** Including tax. */
  servicePaise: number;
  /** Tolls and parking, passed on at cost. */
  expensesPaise: number;
  gst: (TaxSplit & { sac: string; percent: number; placeOfSupply: string }) | null;
  against: { number: string; issuedAt: number } | null;
  /** On an invoice or a receipt: what had been paid by then. */
  paidPaise?: number;
  /** On an invoice or a receipt: the receipt vouchers that it takes up. */
  advances?: { number: string; issuedAt: number }[];
  /** On a credit note that withdraws its invoice whole. */
  voids?: true;
  /** On a month's invoice. */
  duties?: Duty[];
  dueAt?: number;
}

/** Whose a document is. */
type Filing = Pick<DocumentsTable, "bookingId" | "companyId" | "invoiceId">;

export interface Issued extends Paper, Filing {
  id: number;
  series: Series;
  number: string;
  issuedAt: number;
  /** The firm's, at the time. A document from before there were letterheads has the built-in one. */
  letterhead?: Letterhead;
}

/** A month's invoice can be dated back, so it has its own run of numbers. The law allows 16 characters. */
function numberOf(series: Series, year: string, serial: number): string {
  return series === "MIN"
    ? `INV/${year}/M${String(serial).padStart(5, "0")}`
    : `${series}/${year}/${String(serial).padStart(6, "0")}`;
}

export function toIssued({ json, year, serial, ...row }: Selectable<DocumentsTable>): Issued {
  return { ...JSON.parse(json), ...row, number: numberOf(row.series, year, serial) };
}

/** The number is taken under a lock that lasts to the commit, so a failed transaction leaves no gap. */
export async function insertDocument(
  tx: Db,
  series: Series,
  filing: Partial<Filing>,
  paper: Paper,
  issuedAt: number,
): Promise<Issued> {
  await lockBooks(tx);
  const year = financialYear(issuedAt);
  const { last } = await tx
    .selectFrom("documents")
    .select(({ fn }) => fn.max<number | null>("serial").as("last"))
    .where("series", "=", series)
    .where("year", "=", year)
    .executeTakeFirstOrThrow();
  const json = JSON.stringify({ ...paper, letterhead: await readLetterhead(tx) });
  const values = { series, year, serial: (last ?? 0) + 1, ...filing, json, issuedAt };
  return toIssued(await tx.insertInto("documents").values(values).returningAll().executeTakeFirstOrThrow());
}

async function listWhere(db: Db, filing: Partial<Filing>): Promise<Issued[]> {
  const query = db
    .selectFrom("documents")
    .selectAll()
    .where((eb) => eb.and(filing));
  return (await query.orderBy("id").execute()).map(toIssued);
}

/** Those between the firm and a booking's own customer. */
export function listDocuments(db: Db, bookingId: string): Promise<Issued[]> {
  return listWhere(db, { bookingId, companyId: null });
}

/** The notes against a month's invoice: all of them, or one trip's. */
export function listNotes(db: Db, of: { invoiceId: number; bookingId?: string }): Promise<Issued[]> {
  return listWhere(db, of);
}

export async function listCompanyNotes(db: Db, companyId: number): Promise<Issued[]> {
  const query = db.selectFrom("documents").selectAll().where("companyId", "=", companyId).where("series", "!=", "MIN");
  return (await query.orderBy("id").execute()).map(toIssued);
}

export async function requireDocument(db: Db, id: number, filing: Partial<Filing> = {}): Promise<Issued> {
  const row = await db
    .selectFrom("documents")
    .selectAll()
    .where((eb) => eb.and({ id, ...filing }))
    .executeTakeFirst();
  if (!row) throw refusal("not_found.document");
  return toIssued(row);
}
