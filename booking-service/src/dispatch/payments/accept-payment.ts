import { toRupeeField } from "@drivesaathi/shared/domain/money";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { GatewayPayment } from "../../billing/razorpay/client.ts";
import { findGatewayEntry, keepDashboardRefund, onlineMovement } from "../../billing/razorpay/gateway-entries.ts";
import type { LinkRow } from "../../billing/razorpay/payment-link-store.ts";
import { setLinkStatus } from "../../billing/razorpay/payment-link-store.ts";
import { reportMoneyProblem } from "../../billing/razorpay/report-money-problem.ts";
import { withBooking } from "../../bookings/with-booking.ts";
import { SYSTEM } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { receivePayment } from "./receive-payment.ts";

/** Until that refund ends, nobody knows how much of the payment is ours. */
export function isBeingRefunded({ refunds }: GatewayPayment): boolean {
  return refunds.some(({ status }) => status === "pending");
}

/** Razorpay also calls `refunded` a payment that it gave back because it was never captured. */
function wasCaptured({ status, captured }: GatewayPayment): boolean {
  return status === "captured" || (status === "refunded" && captured === true);
}

function isAsAsked({ amount, fee, currency }: GatewayPayment, link: LinkRow): boolean {
  return currency === "INR" && [amount, amount - (fee ?? 0)].includes(link.amountPaise);
}

/**
 * `payment` must come from Razorpay's API or a signed webhook. Any number of reports of it enter it once, together
 * with whatever was refunded in Razorpay's dashboard before we heard of it.
 */
export async function acceptPayment(deps: Deps, link: LinkRow, payment: GatewayPayment): Promise<void> {
  if (!wasCaptured(payment) || isBeingRefunded(payment)) return;

  await withBooking(deps, { actor: SYSTEM, id: link.bookingId }, async (work) => {
    if (await findGatewayEntry(work.tx, payment.id)) return;
    if (!isAsAsked(payment, link)) {
      if (!(await setLinkStatus(work.tx, link.id, "wrong"))) return;
      const amount = `${payment.currency} ${toRupeeField(payment.amount)}`;
      return reportMoneyProblem(
        work,
        phrase("history.wrong_payment", { paymentId: payment.id, amount, askedPaise: link.amountPaise }),
      );
    }

    await setLinkStatus(work.tx, link.id, "paid");
    const alreadyRefunded = [];
    for (const refund of payment.refunds.filter(({ status }) => status === "processed"))
      alreadyRefunded.push(await keepDashboardRefund(work, refund, link.amountPaise));
    await receivePayment(work, onlineMovement(payment.id, link.amountPaise), alreadyRefunded);
  });
}
