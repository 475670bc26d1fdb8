import type { TaxSplit } from "@drivesaathi/shared/domain/gst";
import { financialYear } from "@drivesaathi/shared/domain/gst";
import type { Selectable } from "kysely";
import type { DocumentsTable, Series } from "../../platform/database/money-tables.ts";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";

export interface PrintedLine {
  label: string;
  paise: number;
}

export interface Party {
  name: string;
  address: string | null;
  gstin: string | null;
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
}

export type Issued = Paper & { id: number; series: Series; number: string; bookingId: string; issuedAt: number };

export function toIssued({ json, year, serial, ...row }: Selectable<DocumentsTable>): Issued {
  return { ...JSON.parse(json), ...row, number: `${row.series}/${year}/${String(serial).padStart(6, "0")}` };
}

/** The number is taken under a lock that lasts to the commit, so a failed transaction leaves no gap. Take no other lock after it. */
export async function insertDocument(
  tx: Db,
  series: Series,
  bookingId: string,
  paper: Paper,
  issuedAt: number,
): Promise<Issued> {
  await tx.selectFrom("numberingLock").select("id").forUpdate().execute();
  const year = financialYear(issuedAt);
  const { last } = await tx
    .selectFrom("documents")
    .select(({ fn }) => fn.max<number | null>("serial").as("last"))
    .where("series", "=", series)
    .where("year", "=", year)
    .executeTakeFirstOrThrow();
  const values = { series, year, serial: (last ?? 0) + 1, bookingId, json: JSON.stringify(paper), issuedAt };
  return toIssued(await tx.insertInto("documents").values(values).returningAll().executeTakeFirstOrThrow());
}

export async function listDocuments(db: Db, bookingId: string): Promise<Issued[]> {
  return (await db.selectFrom("documents").selectAll().where("bookingId", "=", bookingId).orderBy("id").execute()).map(
    toIssued,
  );
}

export async function requireDocument(db: Db, id: number, bookingId: string): Promise<Issued> {
  const row = await db
    .selectFrom("documents")
    .selectAll()
    .where("id", "=", id)
    .where("bookingId", "=", bookingId)
    .executeTakeFirst();
  if (!row) throw refusal("not_found.document");
  return toIssued(row);
}
