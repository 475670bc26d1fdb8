import type { CostReport } from "@drivesaathi/shared/api/schemas/job";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { tidyNumber } from "@drivesaathi/shared/text/tidy-text";
import { balanceLedger } from "../../billing/ledger/balance-ledger.ts";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import { type EarlierDriverRow, listEarlierDrivers, updateEarlierDriver } from "../../bookings/earlier-driver-store.ts";
import { invalidField } from "../../platform/refusal.ts";
import { refuseIfStale } from "../../platform/version.ts";
import { describeChanges, recordEarlierDriver } from "./record-trip.ts";
import { costsOf } from "./trip-record.ts";

// What a driver does through their link.

import { hash } from "node:crypto";
import type { Job } from "@drivesaathi/shared/api/schemas/job";
import { DAY_MS } from "@drivesaathi/shared/domain/india-time";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { amend, noteEvent, withBooking } from "../../bookings/with-booking.ts";
import { countAttempt } from "../../platform/attempt-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { bookingIdIn, startCode } from "../../platform/private-links.ts";
import { Refusal } from "../../platform/refusal.ts";
import { checkJobLink, showJob, stageOf } from "./job-link.ts";
import { recordTrip, toMinute } from "./record-trip.ts";

const MAX_CODE_TRIES = 5;
/** Anything above is more likely a slip, and is for staff to enter. */
const MAX_EXPENSE_PAISE = 20_000_00;

function withJob<Result>(
  deps: Deps,
  token: string,
  act: (work: BookingWork, stage: Job["stage"], earlier: EarlierDriverRow | undefined) => Promise<Result>,
): Promise<Result> {
  return withBooking(deps, bookingIdIn(token), {}, async (work) => {
    const earlier = checkJobLink(deps, token, work.booking, await listEarlierDrivers(work.tx, work.booking));
    return act(work, stageOf(work.booking, work.at, earlier !== undefined), earlier);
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
  return withJob(deps, token, async (work, _stage, earlier) => {
    if (!earlier) await acknowledge(work, seenRevision);
  });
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
    if (tidyNumber(code).replace(/\s/g, "") !== startCode(deps.settings, work.booking))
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

/** The bill cannot take them any more, but they are not dropped: staff are shown them. */
async function passToStaff(work: BookingWork, earlier: EarlierDriverRow | undefined, lateCosts: string): Promise<void> {
  const driver = earlier ?? work.booking;
  if (driver.lateCosts === lateCosts) return;
  await noteEvent(work, "late_costs", `${driver.driverName}: ${lateCosts}`);
  if (earlier) await updateEarlierDriver(work.tx, earlier, { lateCosts });
  await balanceLedger(earlier ? work : await amend(work, { lateCosts }));
}

export async function reportCosts(deps: Deps, token: string, { openedVersion, ...typed }: CostReport): Promise<void> {
  const isTooLate = await withJob(deps, token, async (work, stage, earlier) => {
    const current = costsOf(work.booking, await readLedger(work.tx, work.booking), earlier);
    const { dutyHours, ...expenses } = typed;
    const costs = { ...expenses, dutyHours: earlier ? null : dutyHours };
    if (stage === "closed") {
      const changes = describeChanges(current, costs);
      if (changes) await passToStaff(work, earlier, changes);
      return changes !== "";
    }
    if (stage !== "ended") throw notNow();
    refuseIfStale(openedVersion, current, costs);

    for (const field of ["tollsPaise", "parkingPaise"] as const) {
      if (costs[field] > Math.max(MAX_EXPENSE_PAISE, current[field]))
        throw invalidField(field, `Over ${formatRupees(MAX_EXPENSE_PAISE)}, ask the office to enter it.`);
    }
    await (earlier
      ? recordEarlierDriver(work, earlier, { ...expenses, lateCosts: null })
      : recordTrip(work, { ...costs, lateCosts: null }));
    return false;
  });
  if (isTooLate)
    throw new Refusal("not_allowed_now", "The bill was closed first. The office has been told what you sent.");
}
