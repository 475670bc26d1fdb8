import type { Mail } from "@drivesaathi/shared/api/schemas/mail";
import type { Generated } from "kysely";

// What we ask of outside services.

export interface OutboxTable {
  id: Generated<number>;
  kind: string;
  /** A second mail with the same key is not queued. */
  onceKey: string | null;
  bookingId: string | null;
  recipient: string;
  subject: string;
  body: string;
  /** The event to attach, as JSON. */
  calendar: string | null;
  /** To be attached as a PDF. */
  documentId: number | null;
  status: Generated<Mail["status"]>;
  attempts: Generated<number>;
  dueAt: number;
  usefulUntil: number | null;
  /** Set on the last mail about an erased booking, which is deleted once it has gone. */
  toErase: Generated<0 | 1>;
  lastError: string | null;
  createdAt: number;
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

/** One row, which all processes share. */
export interface GatewayStateTable {
  id: 1;
  /** The workers ask Razorpay nothing before this. */
  pausedUntil: number;
  /** How long the last pause was. */
  pauseMs: number;
  /** When next to read Razorpay's list of refunds. */
  refundsCheckAt: number;
  /** Every refund made before this has ended, and been seen. Null until the list has been read. */
  refundsSeenUntil: number | null;
}
