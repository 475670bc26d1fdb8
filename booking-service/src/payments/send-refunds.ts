import { HOUR_MS } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import { reasonOf } from "@drivesaathi/shared/part-report";
import type { BookingWork } from "../bookings/with-booking.ts";
import { withBooking } from "../bookings/with-booking.ts";
import { balanceBooks } from "../books/balance-books.ts";
import { findEntry } from "../books/entry-store.ts";
import { enterRefund } from "../books/move-money.ts";
import type { Deps } from "../deps.ts";
import { paymentKey, reportMoneyProblem } from "./accept-payment.ts";
import type { GatewayRefund } from "./razorpay.ts";
import { createRefund, fetchPayment, fetchRefund, GatewayError, isGatewayOn } from "./razorpay.ts";
import type { RefundRow } from "./refund-store.ts";
import { claimRefund, insertRefund, listDueRefunds, listRefunds, updateWaitingRefund } from "./refund-store.ts";

const FIRST_RETRY_MS = 15_000;

async function fail(work: BookingWork, refund: RefundRow, reason: string): Promise<void> {
  if (!(await updateWaitingRefund(work.tx, refund.id, { status: "failed", dueAt: null, lastError: reason }))) return;
  await reportMoneyProblem(work, `Razorpay did not refund ${formatRupees(refund.amountPaise)}. ${reason}`);
  await balanceBooks(work);
}

/** News of a refund, from Razorpay's API or a signed webhook, in any order and any number of times. */
export async function acceptRefund(deps: Deps, news: GatewayRefund): Promise<void> {
  const bookingId = (await findEntry(deps.db, { onceKey: paymentKey(news.payment_id) }))?.bookingId;
  if (!bookingId) return;

  await withBooking(deps, bookingId, {}, async (work) => {
    const { tx, at } = work;
    const ours = (await listRefunds(tx, bookingId)).find(
      ({ id, gatewayId }) => id === news.receipt || gatewayId === news.id,
    );
    if (ours) await updateWaitingRefund(tx, ours.id, { gatewayId: news.id, lastError: null });
    if (ours && news.status === "failed") await fail(work, ours, "The bank did not take it.");
    if (news.status !== "processed") return;

    if (ours) await updateWaitingRefund(tx, ours.id, { status: "made", dueAt: null });
    // Made in Razorpay's dashboard. It is kept with ours, so that we never ask for more than the payment has left.
    else
      await insertRefund(tx, {
        id: news.id,
        gatewayId: news.id,
        bookingId,
        paymentId: news.payment_id,
        amountPaise: news.amount,
        status: "made",
        createdAt: at,
      });
    await enterRefund(work, {
      amountPaise: news.amount,
      method: "online",
      reference: news.id,
      onceKey: paymentKey(news.id),
    });
  });
}

/**
 * Giving up on a refund that was in fact made would let staff make it again. Bad keys can be a 400 too,
 * so a refusal counts only if the same keys work for another call.
 */
async function isRefusedForGood({ settings }: Deps, refund: RefundRow, error: unknown): Promise<boolean> {
  if (refund.gatewayId || !(error instanceof GatewayError) || error.status !== 400) return false;
  return fetchPayment(settings, refund.paymentId).then(
    () => true,
    () => false,
  );
}

/** Asks for each refund, and then after it, until Razorpay says how it ended. */
export async function sendRefunds(deps: Deps, stop?: AbortSignal): Promise<void> {
  const { db, now, settings } = deps;
  if (!isGatewayOn(settings)) return;
  for (const refund of await listDueRefunds(db, now())) {
    const nextAt = now() + Math.min(FIRST_RETRY_MS * 2 ** refund.attempts, HOUR_MS);
    if (stop?.aborted || !(await claimRefund(db, refund, nextAt))) continue;
    try {
      const news = await (refund.gatewayId ? fetchRefund(settings, refund.gatewayId) : createRefund(settings, refund));
      await acceptRefund(deps, { ...news, receipt: refund.id });
    } catch (error) {
      const reason = reasonOf(error).slice(0, 300);
      if (await isRefusedForGood(deps, refund, error))
        await withBooking(deps, refund.bookingId, {}, (work) => fail(work, refund, reason));
      else await updateWaitingRefund(db, refund.id, { lastError: reason });
    }
  }
}
