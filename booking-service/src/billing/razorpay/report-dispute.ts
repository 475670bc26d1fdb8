import { formatRupees } from "@drivesaathi/shared/domain/money";
import { z } from "zod";
import { withBooking } from "../../bookings/with-booking.ts";
import type { Deps } from "../../platform/deps.ts";
import { findGatewayEntry } from "./gateway-entries.ts";
import { reportMoneyProblem } from "./report-money-problem.ts";

export const disputeSchema = z.object({ id: z.string(), payment_id: z.string(), amount: z.int(), status: z.string() });

const NEWS: Record<string, string> = {
  open: "is disputed. Answer it in Razorpay's dashboard before the date given there",
  lost: "was disputed, and has gone back to the customer. The books still count it, so do not refund it again",
  won: "was disputed, and stays with us",
};

/** A dispute is between the firm and the bank, so staff are told and the books are left alone. */
export async function reportDispute(deps: Deps, dispute: z.infer<typeof disputeSchema>): Promise<void> {
  const bookingId = (await findGatewayEntry(deps.db, dispute.payment_id))?.bookingId;
  const news = NEWS[dispute.status];
  if (!bookingId || !news) return;
  const problem = `${formatRupees(dispute.amount)} of Razorpay payment ${dispute.payment_id} ${news}.`;
  await withBooking(deps, bookingId, {}, (work) =>
    reportMoneyProblem(work, problem, `${dispute.id} ${dispute.status}`),
  );
}
