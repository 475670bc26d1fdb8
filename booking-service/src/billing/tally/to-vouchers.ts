import type { Ledgers } from "@drivesaathi/shared/api/schemas/month-end";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { ENTRY_KINDS, type EntryKind, type Method } from "@drivesaathi/shared/domain/ledger";
import { LEDGER_KEYS, type LedgerKey } from "@drivesaathi/shared/domain/tally-ledgers";
import type { Series } from "../../platform/database/money-tables.ts";
import { totalIn } from "../companies/bill-on-credit.ts";
import type { Issued } from "../documents/document-store.ts";
import type { MovementRow } from "../finance/finance-store.ts";
import { type EntryRow, REVERSAL } from "../ledger/entry-store.ts";
import type { ReceiptEntry } from "./tally-store.ts";

export interface Line {
  ledger: string;
  /** As in Tally, a credit is positive and a debit negative. */
  paise: number;
  /** The month's invoice that it makes or settles. */
  bill?: { number: string; isNew: boolean };
}

export interface Voucher {
  type: "Sales" | "Credit Note" | "Debit Note" | "Receipt" | "Payment" | "Journal";
  /** No two vouchers share one, and it never changes. */
  number: string;
  at: number;
  narration: (string | null | undefined | false)[];
  lines: Line[];
}

/** Receipt and refund vouchers only tell of money that has an entry of its own. */
const DOCUMENT_TYPES: Partial<Record<Series, Voucher["type"]>> = {
  INV: "Sales",
  MIN: "Sales",
  RCT: "Sales",
  CRN: "Credit Note",
  DBN: "Debit Note",
};
const TAXES = { CGST: "cgstLedger", SGST: "sgstLedger", UTGST: "sgstLedger", IGST: "igstLedger" } as const;
const METHODS = { cash: "cashLedger", upi: "bankLedger", bank: "bankLedger", online: "onlineLedger" } as const;
const MONEY: LedgerKey[] = [...Object.values(METHODS), "settlementsLedger"];

/** A customer who calls themselves "Cash" must not be posted to the firm's own ledger of that name. */
export function partyLedger(ledgers: Ledgers, name: string): string {
  return LEDGER_KEYS.some((key) => ledgers[key].toLowerCase() === name.toLowerCase()) ? `${name} (customer)` : name;
}

export function documentVoucher(ledgers: Ledgers, document: Issued): Voucher | undefined {
  const { series, number, issuedAt, buyer, gst, against, companyId, bookingId } = document;
  const type = DOCUMENT_TYPES[series];
  if (!type) return undefined;
  const party = companyId
    ? { ledger: partyLedger(ledgers, buyer.name), bill: { number: against?.number ?? number, isNew: !against } }
    : { ledger: ledgers.customersLedger };
  const lines: Line[] = [
    { ...party, paise: -totalIn(document) },
    { ledger: ledgers.salesLedger, paise: gst?.taxablePaise ?? document.servicePaise },
    ...(gst?.taxes ?? []).map(({ name, paise }) => ({ ledger: ledgers[TAXES[name]], paise })),
    { ledger: ledgers.tollsLedger, paise: document.expensesPaise },
  ];
  return {
    type,
    number,
    at: issuedAt,
    narration: [
      buyer.name,
      buyer.gstin,
      bookingId && `booking ${shortId(bookingId)}`,
      against && `against ${against.number}`,
    ],
    lines: series === "CRN" ? lines.map((line) => ({ ...line, paise: -line.paise })) : lines,
  };
}

/** Tally takes a receipt or a payment only with a cash or bank ledger on the right side. */
function typeOf(moneyInPaise: number): Voucher["type"] {
  return moneyInPaise === 0 ? "Journal" : moneyInPaise > 0 ? "Receipt" : "Payment";
}

const moneyOf = (method: Method | null): LedgerKey => METHODS[method ?? "cash"];

/** Charges and discounts are in the documents. */
function sidesOf({ kind, method, driverId }: EntryRow): [debit: LedgerKey, credit: LedgerKey] | undefined {
  const sides: Partial<Record<EntryKind, [LedgerKey, LedgerKey]>> = {
    payment: [driverId ? "driversLedger" : moneyOf(method), "customersLedger"],
    refund: ["customersLedger", moneyOf(method)],
    share: ["sharesLedger", "driversLedger"],
    pass_through: ["costsLedger", "driversLedger"],
    advance: ["driversLedger", moneyOf(method)],
    settlement: ["driversLedger", "settlementsLedger"],
  };
  return sides[kind];
}

function undoes({ onceKey }: EntryRow): string | undefined {
  return onceKey?.startsWith(REVERSAL) ? onceKey.slice(REVERSAL.length) : undefined;
}

/** It names no customer, as a booking's contact can be changed after its month is filed. */
export function entryVoucher(ledgers: Ledgers, entry: MovementRow): Voucher | undefined {
  const { id, kind, at, amountPaise, bookingId, driverId, driverName, reference, receiptId } = entry;
  const [debit, credit] = sidesOf(entry) ?? [];
  if (!debit || !credit || receiptId) return undefined;
  return {
    type: typeOf(MONEY.includes(debit) ? amountPaise : MONEY.includes(credit) ? -amountPaise : 0),
    number: `E${id}`,
    at,
    narration: [
      kind === "payment" && driverId ? "Cash taken by the driver" : ENTRY_KINDS[kind].label,
      driverName,
      bookingId && `booking ${shortId(bookingId)}`,
      reference,
      undoes(entry) && `reverses E${undoes(entry)}`,
    ],
    lines: [
      { ledger: ledgers[debit], paise: -amountPaise },
      { ledger: ledgers[credit], paise: amountPaise },
    ],
  };
}

/** One voucher for all that a company's payment settled, so that it matches one line of the bank's statement. */
export function receiptVouchers(ledgers: Ledgers, entries: ReceiptEntry[]): Voucher[] {
  const vouchers = new Map<string, Voucher>();
  for (const entry of entries) {
    const { receiptId, kind, method, amountPaise, invoice, reference, at } = entry;
    const number = `R${receiptId}${undoes(entry) ? "-undone" : ""}`;
    const narration = [invoice.buyer.name, reference, undoes(entry) && `reverses R${receiptId}`];
    const voucher = vouchers.get(number) ?? { type: "Journal", number, at, narration, lines: [] };
    const add = ({ paise, ...line }: Line): Line => {
      const { lines } = voucher;
      const same = lines.find(({ ledger, bill }) => ledger === line.ledger && bill?.number === line.bill?.number);
      const sum = same ?? { ...line, paise: 0 };
      if (!same) lines.push(sum);
      sum.paise += paise;
      return sum;
    };
    const paise = kind === "refund" ? -amountPaise : amountPaise;
    add({ ledger: partyLedger(ledgers, invoice.buyer.name), paise, bill: { number: invoice.number, isNew: false } });
    if (kind === "tds") add({ ledger: ledgers.tdsLedger, paise: -paise });
    else voucher.type = typeOf(-add({ ledger: ledgers[moneyOf(method)], paise: -paise }).paise);
    vouchers.set(number, voucher);
  }
  return [...vouchers.values()];
}
