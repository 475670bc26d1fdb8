import { setImmediate as letOthersRun } from "node:timers/promises";
import { splitTax, stateOfGstin } from "@drivesaathi/shared/domain/gst";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import type { Series } from "../../platform/database/money-tables.ts";
import type { Db } from "../../platform/database/tables.ts";
import { totalIn } from "../companies/bill-on-credit.ts";
import { type Issued, listDocuments, requireDocument } from "../documents/document-store.ts";
import { streamDocuments } from "../finance/finance-store.ts";
import { listAdvanceHistories } from "./advance-store.ts";
import { openAdvances } from "./open-advances.ts";
import type { Gstr1, Supply } from "./sheets.ts";

type Taxed = Issued & { gst: NonNullable<Issued["gst"]> };

/** Above this, an invoice to an unregistered buyer in another state is reported by itself. */
const B2C_LARGE_PAISE = 100_000_00;

const INVOICES = "Invoices for outward supply";
const NATURES: Record<Series, string> = {
  INV: INVOICES,
  MIN: INVOICES,
  RCT: INVOICES,
  DBN: "Debit Note",
  CRN: "Credit Note",
  ADV: "Receipt voucher",
  RFV: "Refund voucher",
};

const isTaxed = (document: Issued): document is Taxed => document.gst !== null;

/** The row that has these values, which is added if there is none. */
function rowOf<Row extends object>(rows: Row[], key: Partial<Row>, fresh: Row): Row {
  const found = rows.find((row) => Object.entries(key).every(([name, value]) => row[name as keyof Row] === value));
  if (!found) rows.push(fresh);
  return found ?? fresh;
}

function addSupply(rows: Supply[], { placeOfSupply, percent }: Supply, paise: number): void {
  rowOf(rows, { placeOfSupply, percent }, { placeOfSupply, percent, taxablePaise: 0 }).taxablePaise += paise;
}

/** A note goes where its invoice went. */
async function isLarge(db: Db, document: Taxed): Promise<boolean> {
  const { gst, against, invoiceId, bookingId } = document;
  if (!gst.taxes.some(({ name }) => name === "IGST")) return false;
  if (!against) return totalIn(document) > B2C_LARGE_PAISE;
  const others = invoiceId ? [await requireDocument(db, invoiceId)] : await listDocuments(db, bookingId ?? "");
  return others.some((each) => each.number === against.number && totalIn(each) > B2C_LARGE_PAISE);
}

async function addBill(db: Db, sheets: Gstr1, document: Taxed): Promise<void> {
  const { series, number, issuedAt, buyer, gst, against } = document;
  const isCredit = series === "CRN";
  const sign = isCredit ? -1 : 1;
  const listed = { ...gst, ...buyer, number, issuedAt, isCredit, totalPaise: totalIn(document) };
  if (buyer.gstin) sheets[against ? "cdnr" : "b2b"].push(listed);
  else if (await isLarge(db, document)) sheets[against ? "cdnur" : "b2cl"].push(listed);
  else addSupply(sheets.b2cs, gst, sign * gst.taxablePaise);

  const key = { sac: gst.sac, percent: gst.percent };
  const nothing = { ...key, taxablePaise: 0, igstPaise: 0, cgstPaise: 0, sgstPaise: 0 };
  const total = rowOf(buyer.gstin ? sheets.hsnB2b : sheets.hsnB2c, key, nothing);
  total.taxablePaise += sign * gst.taxablePaise;
  for (const { name, paise } of gst.taxes)
    total[name === "IGST" ? "igstPaise" : name === "CGST" ? "cgstPaise" : "sgstPaise"] += sign * paise;
}

/** Tax is taken out of what is left of each voucher, so its adjustments add up to just what was reported for it. */
function addAdvances(sheets: Gstr1, history: Issued[], month: Slot): void {
  const before = openAdvances(history.filter(({ issuedAt }) => issuedAt < month.startsAt));
  for (const [voucher, leftPaise] of openAdvances(history)) {
    if (!isTaxed(voucher)) continue;
    const { gst, seller } = voucher;
    const taxable = (paise: number): number =>
      splitTax(paise, gst.percent, stateOfGstin(seller.gstin ?? ""), gst.placeOfSupply).taxablePaise;
    const earlierPaise = before.get(voucher);
    if (earlierPaise === undefined) addSupply(sheets.at, gst, taxable(leftPaise));
    else addSupply(sheets.atadj, gst, taxable(earlierPaise) - taxable(leftPaise));
  }
}

const tidied = (rows: Supply[]): Supply[] =>
  rows
    .filter(({ taxablePaise }) => taxablePaise !== 0)
    .sort((first, second) => first.placeOfSupply.localeCompare(second.placeOfSupply) || first.percent - second.percent);

/** It reads only issued documents, and none from after the month, so later corrections leave it as it was. */
export async function compileGstr1(db: Db, month: Slot): Promise<Gstr1> {
  const sheets: Gstr1 = {
    ...{ b2b: [], b2cl: [], b2cs: [], cdnr: [], cdnur: [] },
    ...{ at: [], atadj: [], hsnB2b: [], hsnB2c: [], docs: [] },
  };
  const runs = new Map<Series, Gstr1["docs"][number]>();
  const seen = new Set<string>();
  for await (const batch of streamDocuments(db, month)) {
    const bookingIds: string[] = [];
    for (const document of batch.filter(isTaxed)) {
      const { series, number, bookingId } = document;
      const { first = number, count = 0 } = runs.get(series) ?? {};
      runs.set(series, { nature: NATURES[series], first, last: number, count: count + 1 });
      if (series !== "ADV" && series !== "RFV") await addBill(db, sheets, document);
      if (!bookingId || seen.has(bookingId)) continue;
      seen.add(bookingId);
      bookingIds.push(bookingId);
    }
    for (const history of await listAdvanceHistories(db, bookingIds, month.endsAt)) addAdvances(sheets, history, month);
    await letOthersRun();
  }
  const docs = (Object.keys(NATURES) as Series[]).flatMap((series) => runs.get(series) ?? []);
  return { ...sheets, b2cs: tidied(sheets.b2cs), at: tidied(sheets.at), atadj: tidied(sheets.atadj), docs };
}
