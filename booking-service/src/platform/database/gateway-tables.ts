import type { Consent, TextMessage } from "@drivesaathi/shared/api/schemas/texts";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import type { Generated } from "kysely";

// What we ask of outside services.

/** Each is sent by a worker of its own, so that none waits behind another. */
export type Lane = `${"" | "urgent "}${"mail" | "text"}`;

/** Mail and texts. A text is a message to a phone, by WhatsApp or SMS. */
export interface OutboxTable {
  id: Generated<number>;
  channel: Generated<"mail" | TextMessage["channel"]>;
  lane: Generated<Lane>;
  /** Of a text, its template. */
  kind: string;
  /** A second mail with the same key is not queued. */
  onceKey: string | null;
  bookingId: string | null;
  recipient: string;
  /** Null is English. */
  language: Language | null;
  subject: string;
  body: string;
  /** The event to attach, as JSON. */
  calendar: string | null;
  /** To be attached as a PDF. */
  documentId: number | null;
  /** Mail is only ever waiting, sent or failed. */
  status: Generated<TextMessage["status"]>;
  attempts: Generated<number>;
  dueAt: number;
  usefulUntil: number | null;
  /** Set on the last mail about an erased booking, which is deleted once it has gone. */
  toErase: Generated<0 | 1>;
  lastError: string | null;
  createdAt: number;
  /** Set on every text. A later one on the same topic outdates it. */
  topic: string | null;
  providerId: string | null;
  /** How many tries have begun since the provider last said yes or no. After one, it may have been sent. */
  unanswered: Generated<number>;
  /** Why it went by SMS instead. */
  whatsappError: string | null;
}

/** Whether a number's owner wants texts. */
export interface ConsentsTable {
  phone: string;
  answer: Exclude<Consent, "none">;
  at: number;
  /** Their latest STOP or START, by WhatsApp's id and clock, as webhooks repeat and come out of order. */
  replyId: string | null;
  replyAt: Generated<number>;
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
