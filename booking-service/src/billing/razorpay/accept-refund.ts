import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { withBooking } from "../../bookings/with-booking.ts";
import { SYSTEM } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { balanceLedger } from "../ledger/balance-ledger.ts";
import { enterRefund } from "../ledger/move-money.ts";
import type { GatewayRefund } from "./client.ts";
import { findGatewayEntry, keepDashboardRefund, onlineMovement } from "./gateway-entries.ts";
import type { RefundRow } from "./refund-store.ts";
import { listRefunds, updateWaitingRefund } from "./refund-store.ts";
import { reportMoneyProblem } from "./report-money-problem.ts";

export async function failRefund(work: BookingWork, refund: RefundRow, reason: string): Promise<void> {
  if (!(await updateWaitingRefund(work.tx, refund.id, { status: "failed", dueAt: null, lastError: reason }))) return;
  await reportMoneyProblem(work, phrase("history.refund_refused", { amountPaise: refund.amountPaise, reason }));
  await balanceLedger(work);
}

/**
 * News of a refund, from Razorpay's API or a signed webhook, in any order and any number of times. One that comes
 * before its payment is left for `acceptPayment`.
 */
export async function acceptRefund(deps: Deps, news: GatewayRefund): Promise<void> {
  const payment = await findGatewayEntry(deps.db, news.payment_id);
  if (!payment?.bookingId || (await findGatewayEntry(deps.db, news.id))) return;

  await withBooking(deps, { actor: SYSTEM, id: payment.bookingId }, async (work) => {
    const { tx, booking } = work;
    const known = (await listRefunds(tx, booking.id)).find(
      ({ id, gatewayId }) => id === news.receipt || gatewayId === news.id,
    );
    if (!known) {
      if (news.status !== "processed") return;
      return enterRefund(work, await keepDashboardRefund(work, news, payment.amountPaise));
    }

    await updateWaitingRefund(tx, known.id, { gatewayId: news.id, lastError: null });
    if (news.status === "failed") await failRefund(work, known, "The bank did not take it.");
    if (news.status !== "processed") return;
    await updateWaitingRefund(tx, known.id, { status: "made", dueAt: null });
    await enterRefund(work, onlineMovement(news.id, known.amountPaise));
  });
}
