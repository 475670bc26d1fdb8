import type { BookingWork } from "../../bookings/with-booking.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { EntryRow } from "../ledger/entry-store.ts";
import { findEntry } from "../ledger/entry-store.ts";
import type { GatewayRefund } from "./client.ts";
import { insertRefund, listRefunds } from "./refund-store.ts";

interface OnlineMovement {
  amountPaise: number;
  method: "online";
  reference: string;
  onceKey: string;
}

const keyOf = (gatewayId: string): string => `razorpay ${gatewayId}`;

/** A payment or a refund, by Razorpay's id, as the books take it. */
export function onlineMovement(gatewayId: string, amountPaise: number): OnlineMovement {
  return { amountPaise, method: "online", reference: gatewayId, onceKey: keyOf(gatewayId) };
}

export function findGatewayEntry(db: Db, gatewayId: string): Promise<EntryRow | undefined> {
  return findEntry(db, { onceKey: keyOf(gatewayId) });
}

/**
 * Keeps a refund that was made in Razorpay's dashboard with ours, so that we never ask for more than the payment has
 * left. What it returns beyond `paidPaise` is a fee that the customer bore, which the books never had.
 */
export async function keepDashboardRefund(
  { tx, booking, at }: BookingWork,
  { id, payment_id: paymentId, amount }: GatewayRefund,
  paidPaise: number,
): Promise<OnlineMovement> {
  const leftPaise = (await listRefunds(tx, booking.id))
    .filter((refund) => refund.paymentId === paymentId && refund.status === "made")
    .reduce((left, refund) => left - refund.amountPaise, paidPaise);
  const amountPaise = Math.min(amount, leftPaise);
  await insertRefund(tx, {
    id,
    gatewayId: id,
    bookingId: booking.id,
    paymentId,
    amountPaise,
    status: "made",
    createdAt: at,
  });
  return onlineMovement(id, amountPaise);
}
