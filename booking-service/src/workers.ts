import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { printIssuedDocument } from "./billing/documents/print-document.ts";
import { findRefunds } from "./billing/razorpay/find-refunds.ts";
import { sendRefunds } from "./billing/razorpay/send-refunds.ts";
import { forgetLastMail } from "./dispatch/accounts/account-mail-store.ts";
import { allotAgain } from "./dispatch/allotment/allot-again.ts";
import { lapseUnpaid } from "./dispatch/lapse-unpaid.ts";
import { closePaidBills } from "./dispatch/open-bills/close-paid-bills.ts";
import { checkPaymentLinks } from "./dispatch/payments/check-payment-links.ts";
import { queueDueReminders } from "./dispatch/queue-due-reminders.ts";
import { emptyOutbox } from "./messages/send-due-mail.ts";
import { deleteEndedSessions } from "./people/logins/session-store.ts";
import { runCmsTasks } from "./platform/cms/run-cms-tasks.ts";
import { deleteOldPreviews } from "./platform/import/preview-store.ts";
import type { Worker } from "./platform/run-workers.ts";
import { foldTallies } from "./platform/tally-store.ts";

export const sendDueMail: Worker = (deps, stop) => emptyOutbox(deps, printIssuedDocument, stop);

/** Someone may have come free since a booking was flagged. */
export const allotFlagged: Worker = (deps) => allotAgain(deps);

export const WORKERS: [worker: Worker, everyMs: number][] = [
  [sendDueMail, 500],
  [runCmsTasks, 2000],
  [queueDueReminders, 5000],
  [lapseUnpaid, 2000],
  [allotFlagged, 15_000],
  [checkPaymentLinks, 2000],
  [sendRefunds, 1000],
  [findRefunds, 10_000],
  [closePaidBills, 60_000],
  [forgetLastMail, 2000],
  [foldTallies, 2000],
  [deleteOldPreviews, HOUR_MS],
  [deleteEndedSessions, HOUR_MS],
];
