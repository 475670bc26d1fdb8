import { english } from "@drivesaathi/shared/i18n/english";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { type Ledger, linesOf } from "../ledger/read-ledger.ts";
import { type Amounts, type Issued, listDocuments, type Paper } from "./document-store.ts";
import { currentBill, issue, sumIn } from "./issue-document.ts";
import { alignAdvances } from "./vouchers.ts";

/** A bill's total, parted into what is taxed and what is passed on. */
export function amountsOf({ price, totalPaise }: Ledger): Amounts {
  const expensesPaise = Math.min(price.expensesPaise, totalPaise);
  return { servicePaise: totalPaise - expensesPaise, expensesPaise };
}

export function billedIn(documents: Issued[]): Amounts {
  const net = (part: keyof Amounts): number =>
    sumIn(documents, part, "INV", "MIN", "RCT", "DBN") - sumIn(documents, part, "CRN");
  return { servicePaise: net("servicePaise"), expensesPaise: net("expensesPaise") };
}

export function noteOf(label: string, { servicePaise, expensesPaise }: Amounts): Amounts & Pick<Paper, "lines"> {
  const lines = [
    { label: `${label} the charges`, paise: servicePaise },
    { label: `${label} tolls and parking`, paise: expensesPaise },
  ];
  return { servicePaise, expensesPaise, lines: lines.filter(({ paise }) => paise > 0) };
}

/** The invoice or receipt the first time, and after that a note for any difference. Returns the first. */
export async function documentBill(work: BookingWork, ledger: Ledger): Promise<Issued | undefined> {
  const wanted = amountsOf(ledger);
  const documents = await listDocuments(work.tx, work.booking.id);
  const original = currentBill(documents);

  if (!original) {
    if (ledger.totalPaise === 0) return undefined;
    const advances = (await alignAdvances(work, documents)).map(({ number, issuedAt }) => ({ number, issuedAt }));
    const lines = linesOf(ledger).map((line) => ({ label: english(line.phrase), paise: line.paise }));
    const content = { ...wanted, lines, paidPaise: ledger.heldPaise, advances };
    return issue(work, work.firm.gstin ? "INV" : "RCT", content);
  }

  await noteDifference(work, original, billedIn(documents), wanted);
  return original;
}

export async function noteDifference(
  work: BookingWork,
  original: Issued,
  billed: Amounts,
  wanted: Amounts,
): Promise<void> {
  for (const [series, sign, label] of [
    ["DBN", 1, "Addition to"],
    ["CRN", -1, "Reduction in"],
  ] as const) {
    const change = (part: keyof Amounts): number => Math.max(0, sign * (wanted[part] - billed[part]));
    const note = noteOf(label, { servicePaise: change("servicePaise"), expensesPaise: change("expensesPaise") });
    if (note.lines.length > 0) await issue(work, series, note, original);
  }
}

/** Credits all that stands billed, so that the next bill gets an invoice of its own. */
export async function withdrawBill(work: BookingWork): Promise<void> {
  const documents = await listDocuments(work.tx, work.booking.id);
  const note = noteOf("Withdrawal of", billedIn(documents));
  if (note.lines.length > 0) await issue(work, "CRN", { ...note, voids: true }, currentBill(documents));
}
