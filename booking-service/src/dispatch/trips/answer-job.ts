// What a driver says before the trip starts: yes or no, and how near they are.

import type { Approach } from "@drivesaathi/shared/api/schemas/job";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type Amendment, stepOf, updateBooking } from "../../bookings/booking-store.ts";
import { recordEvent } from "../../bookings/history-store.ts";
import { listSeriesBookings } from "../../bookings/series-store.ts";
import { amend, type BookingWork, withBooking } from "../../bookings/with-booking.ts";
import { notify } from "../../messages/notify.ts";
import { wasQueued } from "../../messages/outbox-store.ts";
import { customerKnowsDriver, dropTextsOfJob } from "../../messages/texts/queue-text.ts";
import { acceptanceKeyOf } from "../../messages/texts/text-messages.ts";
import { type JobHolder, type Staff, SYSTEM } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { allotAgain, passedBy } from "../allotment/allot-again.ts";
import { findObstacle } from "../roster/refresh-flags.ts";
import { NOT_SET_OFF, nextWatch } from "./job-clock.ts";
import { notNow, withJob } from "./job-link.ts";

function refuseIfChanged({ booking }: BookingWork, seenRevision = booking.revision): void {
  if (seenRevision !== booking.revision) throw refusal("not_allowed_now.job_changed");
}

/** A yes also takes back an earlier no. */
export async function answeredYes({ tx, driver, booking, at }: BookingWork): Promise<Amendment> {
  const flag = booking.flag === "declined" ? await findObstacle(tx, driver, booking, at) : booking.flag;
  return { jobNews: null, answerBy: null, flag };
}

/** The days of a series that a driver was told of in one message take one answer. */
async function acknowledgeOtherDays(work: BookingWork): Promise<void> {
  const { tx, booking } = work;
  if (!booking.seriesId || booking.answerBy !== null) return;
  for (const day of await listSeriesBookings(tx, booking.seriesId)) {
    const isSameNews = day.updatedAt === booking.updatedAt || (day.jobNews === "new" && booking.jobNews === "new");
    if (
      day.id === booking.id ||
      day.driverId !== booking.driverId ||
      !day.jobNews ||
      day.answerBy !== null ||
      !isSameNews
    )
      continue;
    await updateBooking(tx, day.id, { jobNews: null });
    await recordEvent({ ...work, booking: day }, "acknowledged");
  }
}

async function acknowledge(work: BookingWork, seenRevision: number | undefined): Promise<BookingWork> {
  const { jobNews, flag, status, tripStartedAt } = work.booking;
  if (!jobNews && flag !== "declined") return work;
  refuseIfChanged(work, seenRevision);
  await acknowledgeOtherDays(work);
  const answered = await amend(work, await answeredYes(work));
  await recordEvent(work, "acknowledged");
  const isNewsToCustomer =
    (jobNews === "new" || flag === "declined") && status === "confirmed" && tripStartedAt === null;
  const { tx, booking } = answered;
  if (isNewsToCustomer && !booking.flag)
    await notify(answered, "jobAccepted", { booking, isFirstYes: !(await wasQueued(tx, acceptanceKeyOf(booking))) });
  return answered;
}

/** Staff tick it when they have had the driver's yes themselves. */
export async function noteDriverTold(
  deps: Deps,
  actor: Staff,
  id: string,
  seenRevision: number | undefined,
): Promise<void> {
  await withBooking(deps, { actor, id }, (work) => acknowledge(work, seenRevision));
}

export function acknowledgeJob(deps: Deps, actor: JobHolder, seenRevision: number | undefined): Promise<void> {
  return withJob(deps, actor, async (work, _stage, earlier) => {
    if (!earlier) await acknowledge(work, seenRevision);
  });
}

/** The driver keeps the hold until someone else takes it, so the booking is never without one. */
export async function declineJob(deps: Deps, actor: JobHolder, seenRevision: number | undefined): Promise<void> {
  const revision = await withJob(deps, actor, async (work, stage) => {
    const { booking } = work;
    if (booking.flag === "declined") return undefined;
    if (stage !== "waiting" && stage !== "ready") throw notNow();
    refuseIfChanged(work, seenRevision);
    // The new revision keeps a yes from a page that was opened before from undoing this.
    const answer = { flag: "declined", jobNews: null, answerBy: null, revision: booking.revision + 1 } as const;
    await amend(work, { ...answer, ...passedBy(booking), ...NOT_SET_OFF });
    await recordEvent(work, "declined");
    await dropTextsOfJob(work.tx, booking);
    return answer.revision;
  });
  if (revision === undefined) return;

  await allotAgain(deps, actor.driverId);
  await withBooking(deps, { actor: SYSTEM, id: actor.bookingId }, async (work) => {
    const { booking } = work;
    if (booking.flag !== "declined" || booking.revision !== revision) return;
    await notify(work, "jobInTrouble", { booking, trouble: "declined" });
    if (await customerKnowsDriver(work.tx, booking)) await notify(work, "knownDriverDeclined", { booking });
  });
}

/** Either step accepts the job too. Neither is needed to start the trip. */
export function reportApproach(deps: Deps, actor: JobHolder, { step, revision }: Approach): Promise<void> {
  return withJob(deps, actor, async (before, stage) => {
    if (stage === "driving" || [step, "reached"].includes(stepOf(before.booking) ?? "")) return;
    if (stage !== "ready") throw notNow();
    const accepted = await acknowledge(before, revision);
    const work = await amend(accepted, step === "reached" ? { reachedAt: before.at } : { setOffAt: before.at });
    await recordEvent(work, step === "reached" ? step : "set_off");
    if (step === "reached") await notify(work, "driverArrived", work);
  });
}

export function undoApproach(deps: Deps, actor: JobHolder, { step }: Approach): Promise<void> {
  return withJob(deps, actor, async (work, _stage, earlier) => {
    if (earlier || stepOf(work.booking) !== step) return;
    const { startsAt, answerBy } = work.booking;
    await amend(work, {
      ...(step === "reached" ? { reachedAt: null } : NOT_SET_OFF),
      ...nextWatch(work, startsAt, answerBy),
    });
    await recordEvent(work, "stepped_back", phrase("history.step", { step }));
  });
}
