import type { EntryKind, Method } from "@drivesaathi/shared/domain/ledger";
import type { Generated } from "kysely";

/** The books. The database refuses to change or delete a row. */
export interface EntriesTable {
  id: Generated<number>;
  kind: EntryKind;
  amountPaise: number;
  bookingId: string | null;
  /** Set when it belongs on a driver's statement. */
  driverId: number | null;
  method: Method | null;
  /** Razorpay's id, a bank's reference or a reason. */
  reference: Generated<string>;
  /** A second entry with the same key is not made. */
  onceKey: string | null;
  /** Both are set on a company's payment, TDS or refund, which has no booking. */
  invoiceId: number | null;
  receiptId: number | null;
  /** Set on a settlement that was made with all the others. */
  payoutId: number | null;
  actorId: string | null;
  at: number;
}

/** `MIN` is a month's invoice. */
export type Series = "INV" | "MIN" | "RCT" | "ADV" | "RFV" | "CRN" | "DBN";

/** Never changed or deleted either. `json` holds all that is printed. */
export interface DocumentsTable {
  id: Generated<number>;
  series: Series;
  year: string;
  serial: number;
  /** Null on a month's invoice, and on the note that withdraws one. */
  bookingId: string | null;
  /** Set on a month's invoice and its notes. */
  companyId: number | null;
  /** The month's invoice that a note answers. */
  invoiceId: number | null;
  json: string;
  issuedAt: number;
}

/** Drivers who were replaced after a trip's start. The booking's own driver has whatever part they leave. */
export interface EarlierDriversTable {
  bookingId: string;
  driverId: number;
  sharePercent: number;
  /** Of the link that they hold. */
  jobVersion: number;
  drivenMs: number;
  /** Set by staff, in place of the time driven. */
  partPercent: number | null;
  tollsPaise: number;
  parkingPaise: number;
  lateCosts: string | null;
}

/** Each time that all drivers were settled in one step. */
export interface PayoutsTable {
  id: Generated<number>;
  /** Of the preview that was confirmed, so that confirming it twice makes one. */
  version: string;
  reference: string;
  at: number;
  /** Running totals of its entries. Only the first counts those that were undone. */
  settlements: Generated<number>;
  paid: Generated<number>;
  paidPaise: Generated<number>;
  collected: Generated<number>;
  collectedPaise: Generated<number>;
}

/** One row. */
export interface BooksTable {
  id: 1;
  /** Nothing more can be dated in this month, or before it. */
  lockedMonth: string | null;
  /** Tally's ledger names, once they have been changed. */
  ledgersJson: string;
}
