import { formatRupees, toRupeeField } from "@drivesaathi/shared/money";
import { moneyNoticeToFirm } from "../bookings/booking-mail.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { noteEvent, withBooking } from "../bookings/with-booking.ts";
import { receivePayment } from "../books/move-money.ts";
import type { Deps } from "../deps.ts";
import { queueMail } from "../mail/outbox-store.ts";
import type { LinkRow } from "./payment-link-store.ts";
import { setLinkStatus } from "./payment-link-store.ts";
import type { GatewayPayment } from "./razorpay.ts";

export const paymentKey = (paymentId: string): string => `razorpay ${paymentId}`;

/** `payment` must come from Razorpay's API or a signed webhook. Any number of reports of it enter it once. */
export async function acceptPayment(deps: Deps, link: LinkRow, payment: GatewayPayment): Promise<void> {
  // One that was refunded in Razorpay's dashboard before we heard of it is no payment to us.
  if (payment.status !== "captured") return;

  await withBooking(deps, link.bookingId, {}, async (work) => {
    const isAsAsked = payment.currency === "INR" && payment.amount === link.amountPaise;
    const isNews = await setLinkStatus(work.tx, link.id, isAsAsked ? "paid" : "wrong");
    if (isAsAsked) {
      return receivePayment(work, {
        amountPaise: payment.amount,
        method: "online",
        reference: payment.id,
        onceKey: paymentKey(payment.id),
      });
    }
    if (!isNews) return;
    const amount = `${payment.currency} ${toRupeeField(payment.amount)}`;
    await reportMoneyProblem(
      work,
      `Razorpay payment ${payment.id} is for ${amount} and not ${formatRupees(link.amountPaise)}, so it was not accepted`,
    );
  });
}

export async function reportMoneyProblem(work: BookingWork, problem: string): Promise<void> {
  await noteEvent(work, "money_problem", problem);
  await queueMail(work.tx, [moneyNoticeToFirm(work.letterhead, work.booking, problem)], work.at);
}
