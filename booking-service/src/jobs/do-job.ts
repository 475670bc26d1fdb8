import { formatRupees } from "@drivesaathi/shared/money";
import { invalidField } from "../refusal";

// What a driver does through their link.

import { hash } from "node:crypto";
import { DAY_MS } from "@drivesaathi/shared/india-time";
import { toLatinDigits } from "@drivesaathi/shared/parse-amount";
import type { Job, TripCosts } from "@drivesaathi/shared/schemas/job";
import { countAttempt } from "../accounts/attempt-store.ts";
import { bookingIdIn, startCode } from "../bookings/private-links.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { amend, noteEvent, withBooking } from "../bookings/with-booking.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import { checkJobLink, showJob, stageOf } from "./job-link.ts";
import { recordTrip, toMinute } from "./record-trip.ts";

const MAX_CODE_TRIES = 5;
/** Anything above is more likely a slip, and is for staff to enter. */
const MAX_EXPENSE_PAISE = 20_000_00;

function withJob(
  deps: Deps,
  token: string,
  act: (work: BookingWork, stage: Job["stage"]) => Promise<void>,
): Promise<void> {
  return withBooking(deps, bookingIdIn(token), {}, (work) => {
    checkJobLink(deps, token, work.booking);
    return act(work, stageOf(work.booking, work.at));
  });
}

const notNow = (): Refusal => new Refusal("not_allowed_now", "That cannot be done at this stage of the job.");

/** Also for staff, who tick it when they have told the driver themselves. */
export async function acknowledge(work: BookingWork, seenRevision: number | undefined): Promise<void> {
  const { jobNews, revision } = work.booking;
  if (!jobNews) return;
  if ((seenRevision ?? revision) !== revision)
    throw new Refusal("not_allowed_now", "This job has changed again. Please read it once more.");
  await amend(work, { jobNews: null });
  await noteEvent(work, "acknowledged");
}

export function acknowledgeJob(deps: Deps, token: string, seenRevision: number | undefined): Promise<void> {
  return withJob(deps, token, (work) => acknowledge(work, seenRevision));
}

export async function startTrip(deps: Deps, token: string, code: string): Promise<void> {
  const { stage } = await showJob(deps, token);
  if (stage === "driving") return;
  if (stage !== "ready") throw notNow();
  // Counted outside the transaction, which a wrong code rolls back.
  if ((await countAttempt(deps.db, `code:${hash("sha256", token)}`, DAY_MS, deps.now())) > MAX_CODE_TRIES) {
    throw new Refusal("too_many_attempts", "Too many wrong codes. Ask the office to start the trip.");
  }

  await withJob(deps, token, async (work, lockedStage) => {
    if (lockedStage !== "ready") return;
    if (toLatinDigits(code).replace(/\s/g, "") !== startCode(deps.settings, work.booking))
      throw new Refusal("wrong_code", "That is not the customer's code.");
    await amend(work, { tripStartedAt: toMinute(work.at), jobNews: null, remindAt: null });
    await noteEvent(work, "started");
  });
}

export function endTrip(deps: Deps, token: string): Promise<void> {
  return withJob(deps, token, async (work, stage) => {
    if (stage === "driving") await recordTrip(work, { tripEndedAt: toMinute(work.at) });
    else if (stage !== "ended" && stage !== "closed") throw notNow();
  });
}

export function reportCosts(deps: Deps, token: string, costs: TripCosts): Promise<void> {
  return withJob(deps, token, (work, stage) => {
    if (stage !== "ended") throw notNow();
    for (const field of ["tollsPaise", "parkingPaise"] as const) {
      if (costs[field] > Math.max(MAX_EXPENSE_PAISE, work.booking[field]))
        throw invalidField(field, `Over ${formatRupees(MAX_EXPENSE_PAISE)}, ask the office to enter it.`);
    }
    return recordTrip(work, costs);
  });
}
