import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { printIssuedDocument } from "./billing/documents/print-document.ts";
import { findRefunds } from "./billing/razorpay/find-refunds.ts";
import { sendRefunds } from "./billing/razorpay/send-refunds.ts";
import { recountReport } from "./billing/report/recount.ts";
import { forgetLastMail } from "./dispatch/accounts/account-mail-store.ts";
import { allotAgain } from "./dispatch/allotment/allot-again.ts";
import { lapseUnpaid } from "./dispatch/lapse-unpaid.ts";
import { closePaidBills } from "./dispatch/open-bills/close-paid-bills.ts";
import { checkPaymentLinks } from "./dispatch/payments/check-payment-links.ts";
import { queueDueReminders } from "./dispatch/queue-due-reminders.ts";
import { textDutiesTomorrow } from "./dispatch/trips/text-duties-tomorrow.ts";
import { watchJobs } from "./dispatch/trips/watch-jobs.ts";
import { deleteOldApplications } from "./fleet/applications/application-store.ts";
import { sendMailIn } from "./messages/mail/send-due-mail.ts";
import { purgeOldMessages } from "./messages/outbox-store.ts";
import { sendTextsIn } from "./messages/texts/send-due-texts.ts";
import { deleteOldCodes } from "./people/logins/code-store.ts";
import { deleteEndedSessions } from "./people/logins/session-store.ts";
import { runCmsTasks } from "./platform/cms/run-cms-tasks.ts";
import { keepStatistics } from "./platform/database/keep-statistics.ts";
import { deleteOldPreviews } from "./platform/import/preview-store.ts";
import type { Worker } from "./platform/run-workers.ts";
import { foldTallies } from "./platform/tally-store.ts";

const sendUrgentMail: Worker = (deps, stop) => sendMailIn("urgent mail", deps, printIssuedDocument, stop);
const sendOtherMail: Worker = (deps, stop) => sendMailIn("mail", deps, printIssuedDocument, stop);
const sendUrgentTexts: Worker = (deps, stop) => sendTextsIn("urgent text", deps, stop);
const sendOtherTexts: Worker = (deps, stop) => sendTextsIn("text", deps, stop);

export const SENDERS = [sendUrgentMail, sendOtherMail, sendUrgentTexts, sendOtherTexts];

/** Someone may have come free since a booking was flagged. */
export const allotFlagged: Worker = (deps) => allotAgain(deps);

export const WORKERS: [worker: Worker, everyMs: number][] = [
  [keepStatistics, 10_000],
  ...SENDERS.map((sender): [Worker, number] => [sender, 500]),
  [runCmsTasks, 2000],
  [queueDueReminders, 5000],
  [watchJobs, 5000],
  [textDutiesTomorrow, 60_000],
  [lapseUnpaid, 2000],
  [allotFlagged, 15_000],
  [checkPaymentLinks, 2000],
  [sendRefunds, 1000],
  [findRefunds, 10_000],
  [closePaidBills, 60_000],
  [forgetLastMail, 2000],
  [foldTallies, 2000],
  [recountReport, 5000],
  [deleteOldPreviews, HOUR_MS],
  [deleteEndedSessions, HOUR_MS],
  [deleteOldCodes, HOUR_MS],
  [deleteOldApplications, HOUR_MS],
  [purgeOldMessages, HOUR_MS],
];
