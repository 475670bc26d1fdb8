import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { z } from "zod";
import { withBooking } from "../../bookings/with-booking.ts";
import { SYSTEM } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { findGatewayEntry } from "./gateway-entries.ts";
import { reportMoneyProblem } from "./report-money-problem.ts";

export const disputeSchema = z.object({ id: z.string(), payment_id: z.string(), amount: z.int(), status: z.string() });

const REPORTED = ["open", "lost", "won"] as const;

/** A dispute is between the firm and the bank, so staff are told and the books are left alone. */
export async function reportDispute(deps: Deps, dispute: z.infer<typeof disputeSchema>): Promise<void> {
  const bookingId = (await findGatewayEntry(deps.db, dispute.payment_id))?.bookingId;
  const status = REPORTED.find((each) => each === dispute.status);
  if (!bookingId || !status) return;
  const problem = phrase(`history.dispute_${status}`, { amountPaise: dispute.amount, paymentId: dispute.payment_id });
  await withBooking(deps, { actor: SYSTEM, id: bookingId }, (work) =>
    reportMoneyProblem(work, problem, `${dispute.id} ${dispute.status}`),
  );
}
