import { DAY_MS, HOUR_MS, MINUTE_MS, startOfDay } from "@drivesaathi/shared/domain/india-time";
import type { Amendment } from "../../bookings/booking-store.ts";
import type { Work } from "../../firm/work.ts";

/** Hours of the day. */
const NIGHT = { from: 22, to: 7 };
/** A trip that starts sooner than this after the night cannot wait for the morning. */
const MORNING_MARGIN_MS = 3 * HOUR_MS;

/** A driver who is asleep has not failed to answer, unless the trip is too soon to wait for them. */
function answerTime({ at, firm }: Work, startsAt: number): number {
  const allowedMs = firm.acceptMinutes * MINUTE_MS;
  const sinceMidnight = at + allowedMs - startOfDay(at + allowedMs);
  const isEvening = sinceMidnight >= NIGHT.from * HOUR_MS;
  const morning = startOfDay(at + allowedMs) + (isEvening ? DAY_MS : 0) + NIGHT.to * HOUR_MS;
  const canWait = (isEvening || sinceMidnight < NIGHT.to * HOUR_MS) && startsAt >= morning + MORNING_MARGIN_MS;
  return (canWait ? morning : at) + allowedMs;
}

/** Without a channel the dashboard shows the alerts, and nothing has to be done on time. */
export function nextWatch({ firm }: Work, startsAt: number, answerBy: number | null): Amendment {
  return { watchAt: firm.texting ? Math.min(startsAt, answerBy ?? startsAt) : null };
}

export const NOT_SET_OFF = { setOffAt: null, reachedAt: null };

/** A yes to one time is no yes to another, so a move asks for it again. */
export function awaitingAnswer(work: Work, startsAt: number): Amendment {
  const answerBy = answerTime(work, startsAt);
  return { answerBy, ...nextWatch(work, startsAt, answerBy), ...NOT_SET_OFF };
}

/** What a booking has when a driver has just been given it. */
export function newJob(work: Work, startsAt: number): Amendment {
  return { jobNews: "new", ...awaitingAnswer(work, startsAt) };
}

/** For one of many bookings made or changed together, which would otherwise bring as many reminders and alerts. */
export function unprompted(work: Work, startsAt: number): Amendment {
  return { remindAt: null, answerBy: null, ...nextWatch(work, startsAt, null) };
}
