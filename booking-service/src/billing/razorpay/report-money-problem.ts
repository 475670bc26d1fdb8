import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import { recordEvent } from "../../bookings/history-store.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { notify } from "../../messages/notify.ts";
import { wasQueued } from "../../messages/outbox-store.ts";

/** In the booking's history, and by mail to the firm. A problem with a `onceKey` is reported once. */
export async function reportMoneyProblem(work: BookingWork, problem: Phrase, onceKey?: string): Promise<void> {
  if (onceKey && (await wasQueued(work.tx, onceKey))) return;
  await recordEvent(work, "money_problem", problem);
  await notify(work, "moneyProblem", { booking: work.booking, problem, onceKey });
}
