import type { CompanyStatement, Period, StatementLine } from "@drivesaathi/shared/api/schemas/invoice";
import { DAY_MS, indiaInstant, toDateField, toIso } from "@drivesaathi/shared/domain/india-time";
import { STATEMENT_LABELS } from "@drivesaathi/shared/domain/ledger";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { requireCompany } from "../../people/companies/company-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField } from "../../platform/refusal.ts";
import { type Columns, writeCsv } from "../../platform/write-csv.ts";
import { listCompanyNotes } from "../documents/document-store.ts";
import { totalIn } from "./bill-on-credit.ts";
import { listInvoices } from "./invoice-store.ts";
import { listReceiptEntries, listReceipts, type ReceiptRow } from "./receipt-store.ts";

type Line = Omit<StatementLine, "at" | "balancePaise"> & { at: number };

const YEAR_MS = 365 * DAY_MS;

function receiptLines(
  { id, kind, amountPaise, tdsPaise, reference, at, reversedAt }: ReceiptRow,
  against: string[],
): Line[] {
  const movedPaise = kind === "refund" ? amountPaise : -amountPaise;
  const line = { at, reference, against, documentId: null, receiptId: null };
  const parts: Line[] = [
    { ...line, kind, amountPaise: movedPaise },
    { ...line, kind: "tds", amountPaise: -tdsPaise },
  ];
  const made = parts.filter((part) => part.amountPaise !== 0);
  if (reversedAt === null) return made.map((part, index) => (index === 0 ? { ...part, receiptId: id } : part));
  return [...made, { ...line, at: reversedAt, kind: "undone", amountPaise: tdsPaise - movedPaise }];
}

/** All that has ever passed between the firm and a company, in order. That is a few lines a month. */
async function readLines(db: Db, companyId: number): Promise<Line[]> {
  const invoices = await listInvoices(db, companyId);
  const entries = await listReceiptEntries(db, { companyId });
  const numbersFor = (receipt: ReceiptRow): string[] => {
    const own = entries.filter(({ receiptId }) => receiptId === receipt.id);
    return invoices.filter(({ id }) => own.some(({ invoiceId }) => invoiceId === id)).map(({ number }) => number);
  };
  return [
    ...invoices.map(
      ({ id, number, issuedAt, totalPaise }): Line => ({
        at: issuedAt,
        kind: "invoice",
        reference: number,
        against: [],
        amountPaise: totalPaise,
        documentId: id,
        receiptId: null,
      }),
    ),
    ...(await listCompanyNotes(db, companyId)).map(
      (note): Line => ({
        at: note.issuedAt,
        kind: note.series === "CRN" ? "credit_note" : "debit_note",
        reference: note.number,
        against: note.against ? [note.against.number] : [],
        amountPaise: note.series === "CRN" ? -totalIn(note) : totalIn(note),
        documentId: note.id,
        receiptId: null,
      }),
    ),
    ...(await listReceipts(db, companyId)).flatMap((receipt) => receiptLines(receipt, numbersFor(receipt))),
  ].sort((first, second) => first.at - second.at);
}

export async function readCompanyStatement(
  { db, now }: Deps,
  companyId: number,
  period: Period,
): Promise<CompanyStatement> {
  await requireCompany(db, companyId);
  const { to = toDateField(now()), from = toDateField(indiaInstant(to) - YEAR_MS) } = period;
  if (to < from) throw invalidField("to", "field.period");
  const statement: CompanyStatement = { from, to, openingPaise: 0, lines: [], closingPaise: 0 };
  for (const line of await readLines(db, companyId)) {
    if (toDateField(line.at) > to) break;
    statement.closingPaise += line.amountPaise;
    if (toDateField(line.at) < from) statement.openingPaise = statement.closingPaise;
    else statement.lines.push({ ...line, at: toIso(line.at), balancePaise: statement.closingPaise });
  }
  return statement;
}

type Row = Pick<StatementLine, "balancePaise"> & Partial<StatementLine> & { date: string };

const COLUMNS: Columns<Row> = {
  date: ({ date }) => date,
  type: ({ kind }) => (kind ? STATEMENT_LABELS[kind] : "Opening balance"),
  reference: ({ reference }) => reference,
  against: ({ against }) => against?.join(" "),
  debit: ({ amountPaise = 0 }) => (amountPaise > 0 ? amountPaise / PAISE_PER_RUPEE : null),
  credit: ({ amountPaise = 0 }) => (amountPaise < 0 ? -amountPaise / PAISE_PER_RUPEE : null),
  balance: ({ balancePaise }) => balancePaise / PAISE_PER_RUPEE,
};

export function statementCsv({ from, openingPaise, lines }: CompanyStatement): AsyncGenerator<string> {
  const rows = lines.map((line) => ({ ...line, date: toDateField(line.at) }));
  return writeCsv(COLUMNS, [[{ date: from, balancePaise: openingPaise }, ...rows]]);
}
