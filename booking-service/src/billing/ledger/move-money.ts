import type { Method } from "@drivesaathi/shared/domain/ledger";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Insertable } from "kysely";
import { recordEvent } from "../../bookings/history-store.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { amend } from "../../bookings/with-booking.ts";
import { accountIdOf } from "../../platform/actor.ts";
import type { EntriesTable } from "../../platform/database/money-tables.ts";
import { documentRefund } from "../documents/vouchers.ts";
import { reportMoneyProblem } from "../razorpay/report-money-problem.ts";
import { balanceLedger } from "./balance-ledger.ts";
import { appendEntry } from "./entry-store.ts";
import { amountPhrase, logMoney } from "./log-money.ts";
import { readLedger } from "./read-ledger.ts";

export type Movement = Pick<Insertable<EntriesTable>, "amountPaise" | "reference" | "onceKey" | "driverId"> & {
  method: Method;
};

export async function enterMovement(
  work: BookingWork,
  kind: "payment" | "refund",
  movement: Movement,
): Promise<boolean> {
  const { tx, booking, actor, at } = work;
  if (!(await appendEntry(tx, { ...movement, kind, bookingId: booking.id, actorId: accountIdOf(actor), at })))
    return false;
  const event = kind === "payment" ? "paid" : "refunded";
  await recordEvent(work, event, amountPhrase(movement));
  await logMoney(work, phrase(`log.${event}`), amountPhrase(movement));
  return true;
}

/** What follows from a refund that has been entered. Returns the work with the booking as it now is. */
export async function followRefund(work: BookingWork, refund: Movement): Promise<BookingWork> {
  const { entries, refunds, duePaise } = await readLedger(work.tx, work.booking);
  const online = refunds.find(({ gatewayId }) => gatewayId === refund.reference);
  const payments = entries.filter(
    ({ kind, method, reference }) =>
      kind === "payment" && (online ? reference === online.paymentId : method !== "online"),
  );
  await documentRefund(work, refund.amountPaise, payments);

  // Whoever refunded in Razorpay's dashboard did not mean the customer to pay it again.
  const isFromDashboard = refund.method === "online" && online?.id === refund.reference;
  const shortPaise = isFromDashboard && work.booking.status !== "pending" ? Math.min(refund.amountPaise, duePaise) : 0;
  if (shortPaise <= 0) return work;
  await reportMoneyProblem(work, phrase("history.dashboard_refund", { refundPaise: refund.amountPaise, shortPaise }));
  return amend(work, { uncreditedPaise: work.booking.uncreditedPaise + shortPaise });
}

/** For a refund that has been made, by Razorpay or by hand. */
export async function enterRefund(work: BookingWork, refund: Movement): Promise<void> {
  if (await enterMovement(work, "refund", refund)) await balanceLedger(await followRefund(work, refund));
}
