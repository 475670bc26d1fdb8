import { setTimeout as sleep } from "node:timers/promises";
import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { findRefunds } from "./billing/razorpay/find-refunds.ts";
import { sendRefunds } from "./billing/razorpay/send-refunds.ts";
import { forgetLastMail } from "./dispatch/accounts/account-mail-store.ts";
import { lapseUnpaid } from "./dispatch/lapse-unpaid.ts";
import { checkPaymentLinks } from "./dispatch/payments/check-payment-links.ts";
import { queueDueReminders } from "./dispatch/queue-due-reminders.ts";
import { sendDueMail } from "./messages/send-due-mail.ts";
import { deleteEndedSessions } from "./people/account-store.ts";
import { runCmsTasks } from "./platform/cms/run-cms-tasks.ts";
import type { Deps } from "./platform/deps.ts";
import { foldTallies } from "./platform/tally-store.ts";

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
