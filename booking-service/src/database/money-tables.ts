import type { EntryKind, Method } from "@drivesaathi/shared/ledger";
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
  actorId: string | null;
  at: number;
}

export type Series = "INV" | "RCT" | "ADV" | "RFV" | "CRN" | "DBN";

/** Never changed or deleted either. `json` holds all that is printed. */
export interface DocumentsTable {
  id: Generated<number>;
  series: Series;
  year: string;
  serial: number;
  bookingId: string;
  json: string;
  issuedAt: number;
}

export interface PaymentLinksTable {
  /** Razorpay's. */
  id: string;
  bookingId: string;
  amountPaise: number;
  url: string;
  /** Whether to send the payer back to the page that needs no account. */
  forGuest: 0 | 1;
  /** `withdrawn`: no longer wanted, and Razorpay has yet to be told. `wrong`: paid, but not as we asked. */
  status: "open" | "withdrawn" | "cancelled" | "paid" | "wrong";
  expiresAt: number;
  /** When next to ask Razorpay about it. */
  checkAt: number | null;
}

/** Refunds that we ask of Razorpay. One enters the books only when Razorpay has made it. */
export interface RefundsTable {
  /** Also the idempotency key. */
  id: string;
  bookingId: string;
  paymentId: string;
  amountPaise: number;
  status: "waiting" | "made" | "failed";
  gatewayId: string | null;
  attempts: Generated<number>;
  dueAt: number | null;
  lastError: string | null;
  createdAt: number;
}
