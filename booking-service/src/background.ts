import { setTimeout as sleep } from "node:timers/promises";
import { HOUR_MS } from "@drivesaathi/shared/india-time";
import { forgetLastMail } from "./accounts/account-mail-store.ts";
import { deleteEndedSessions } from "./accounts/account-store";
import { lapseUnpaid } from "./bookings/lapse-unpaid.ts";
import { queueDueReminders } from "./bookings/queue-due-reminders.ts";
import { runCmsTasks } from "./cms-tasks/run-cms-tasks.ts";
import { foldTallies } from "./dashboard/tally-store";
import type { Deps } from "./deps.ts";
import { sendDueMail } from "./mail/send-due-mail.ts";
import { checkPaymentLinks } from "./payments/check-payment-links.ts";
import { findRefunds } from "./payments/find-refunds.ts";
import { sendRefunds } from "./payments/send-refunds.ts";

type Job = (deps: Deps, stop: AbortSignal) => Promise<void>;

// Every process runs all of them. Each claims its work in the database, so nothing is done twice.
const JOBS: [job: Job, everyMs: number][] = [
  [sendDueMail, 500],
  [runCmsTasks, 2000],
  [queueDueReminders, 5000],
  [lapseUnpaid, 2000],
  [checkPaymentLinks, 2000],
  [sendRefunds, 1000],
  [findRefunds, 10_000],
  [forgetLastMail, 2000],
  [foldTallies, 2000],
  [({ db }) => deleteEndedSessions(db, Date.now()), HOUR_MS],
];

/** Returns a function that stops the jobs and waits for the work in hand. */
export function startBackgroundJobs(deps: Deps): () => Promise<unknown> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loops = JOBS.map(async ([job, everyMs]) => {
    while (!signal.aborted) {
      await job(deps, signal).catch((error: unknown) =>
        deps.log.error({ err: error, job: job.name }, "a background job failed"),
      );
      await sleep(everyMs, undefined, { signal }).catch(() => {});
    }
  });
  return () => {
    stopping.abort();
    return Promise.all(loops);
  };
}
