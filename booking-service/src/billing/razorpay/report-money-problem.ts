import type { BookingWork } from "../../bookings/with-booking.ts";
import { noteEvent } from "../../bookings/with-booking.ts";
import { moneyNoticeToFirm } from "../../messages/booking-messages.ts";
import { hasMail, queueMail } from "../../messages/outbox-store.ts";

/** In the booking's history, and by mail to the firm. A problem with a `onceKey` is reported once. */
export async function reportMoneyProblem(work: BookingWork, problem: string, onceKey?: string): Promise<void> {
  if (onceKey && (await hasMail(work.tx, onceKey))) return;
  await noteEvent(work, "money_problem", problem);
  await queueMail(work.tx, [{ ...moneyNoticeToFirm(work.letterhead, work.booking, problem), onceKey }], work.at);
}
