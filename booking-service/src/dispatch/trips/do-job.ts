// What a driver does through their link, from the start of the trip.

import type { CostReport } from "@drivesaathi/shared/api/schemas/job";
import { DAY_MS } from "@drivesaathi/shared/domain/india-time";
import { english } from "@drivesaathi/shared/i18n/english";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { tidyNumber } from "@drivesaathi/shared/text/tidy-text";
import { balanceLedger } from "../../billing/ledger/balance-ledger.ts";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import { type EarlierDriverRow, updateEarlierDriver } from "../../bookings/earlier-driver-store.ts";
import { recordEvent } from "../../bookings/history-store.ts";
import type { BookingWork } from "../../bookings/with-booking.ts";
import { amend } from "../../bookings/with-booking.ts";
import type { JobHolder } from "../../platform/actor.ts";
import { countAttempt } from "../../platform/attempt-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { startCode } from "../../platform/private-links.ts";
import { invalidField, refusal } from "../../platform/refusal.ts";
import { refuseIfStale } from "../../platform/version.ts";
import { answeredYes } from "./answer-job.ts";
import { notNow, showJob, withJob } from "./job-link.ts";
import { describeChanges, recordEarlierDriver, recordTrip, toMinute } from "./record-trip.ts";
import { costsOf } from "./trip-record.ts";

const MAX_CODE_TRIES = 5;
/** Anything above is more likely a slip, and is for staff to enter. */
const MAX_EXPENSE_PAISE = 20_000_00;

export async function startTrip(deps: Deps, actor: JobHolder, code: string): Promise<void> {
  const { stage } = await showJob(deps, actor);
  if (stage === "driving") return;
  if (stage !== "ready") throw notNow();
  // Counted outside the transaction, which a wrong code rolls back.
  if (
    (await countAttempt(deps.db, `code:${actor.bookingId} ${actor.jobVersion}`, DAY_MS, deps.now())) > MAX_CODE_TRIES
  ) {
    throw refusal("too_many_attempts.codes");
  }

  await withJob(deps, actor, async (work, lockedStage) => {
    if (lockedStage !== "ready") return;
    if (tidyNumber(code).replace(/\s/g, "") !== startCode(deps.settings, work.booking)) throw refusal("wrong_code");
    await amend(work, { tripStartedAt: toMinute(work.at), remindAt: null, ...(await answeredYes(work)) });
    await recordEvent(work, "started");
  });
}

export function endTrip(deps: Deps, actor: JobHolder): Promise<void> {
  return withJob(deps, actor, async (work, stage) => {
    if (stage === "driving") await recordTrip(work, { tripEndedAt: toMinute(work.at) });
    else if (stage !== "ended" && stage !== "closed") throw notNow();
  });
}

/** The bill cannot take them any more, but they are not dropped: staff are shown them. */
async function passToStaff(
  work: BookingWork,
  earlier: EarlierDriverRow | undefined,
  changeClauses: Phrase[],
): Promise<void> {
  const lateCosts = english(phrase("history.changes", { changeClauses }));
  const driver = earlier ?? work.booking;
  if (driver.lateCosts === lateCosts) return;
  await recordEvent(work, "late_costs", phrase("history.drivers_changes", { name: driver.driverName, changeClauses }));
  if (earlier) await updateEarlierDriver(work.tx, earlier, { lateCosts });
  await balanceLedger(earlier ? work : await amend(work, { lateCosts }));
}

export async function reportCosts(
  deps: Deps,
  actor: JobHolder,
  { openedVersion, ...typed }: CostReport,
): Promise<void> {
  const isTooLate = await withJob(deps, actor, async (work, stage, earlier) => {
    const current = costsOf(work.booking, await readLedger(work.tx, work.booking), earlier);
    const { dutyHours, ...expenses } = typed;
    const costs = { ...expenses, dutyHours: earlier ? null : dutyHours };
    if (stage === "closed") {
      const changes = describeChanges(current, costs);
      if (changes.length > 0) await passToStaff(work, earlier, changes);
      return changes.length > 0;
    }
    if (stage !== "ended") throw notNow();
    refuseIfStale(openedVersion, current, costs);

    for (const field of ["tollsPaise", "parkingPaise"] as const) {
      if (costs[field] > Math.max(MAX_EXPENSE_PAISE, current[field]))
        throw invalidField(field, "field.expense_too_large", { mostPaise: MAX_EXPENSE_PAISE });
    }
    await (earlier
      ? recordEarlierDriver(work, earlier, { ...expenses, lateCosts: null })
      : recordTrip(work, { ...costs, lateCosts: null }));
    return false;
  });
  if (isTooLate) throw refusal("not_allowed_now.late_costs");
}
