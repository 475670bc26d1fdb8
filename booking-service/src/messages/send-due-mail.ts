import { HOUR_MS, MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import type { Deps } from "../platform/deps.ts";
import { deleteOutdatedNews, deleteUnsentMail, leaseDueMail, type QueuedMail, updateMail } from "./outbox-store.ts";
import { type PrintDocument, sendMail } from "./send-mail.ts";
import { isBadRecipient } from "./smtp.ts";

/** Longer than any one SMTP conversation can last. */
const LEASE_MS = 5 * MINUTE_MS;
const FIRST_RETRY_MS = 5000;
/** With the delay doubling up to an hour, this is about a day of trying. */
const MAX_ATTEMPTS = 34;

async function send(deps: Deps, print: PrintDocument, mail: QueuedMail): Promise<void> {
  const { db, now } = deps;
  if (mail.usefulUntil !== null && mail.usefulUntil <= now()) return deleteUnsentMail(db, mail.id);
  // While it is on its way it shows no error, and so staff cannot send it a second time.
  if (mail.lastError) await updateMail(db, mail.id, { lastError: null });
  try {
    await sendMail(deps, print, mail);
  } catch (error) {
    const giveUp = mail.attempts >= MAX_ATTEMPTS || isBadRecipient(error);
    const dueAt = now() + Math.min(FIRST_RETRY_MS * 2 ** (mail.attempts - 1), HOUR_MS);
    return updateMail(db, mail.id, {
      status: giveUp ? "failed" : "waiting",
      dueAt,
      lastError: reasonOf(error).slice(0, 300),
    });
  }
  if (mail.calendar) await deleteOutdatedNews(db, mail);
  // The text holds private links and addresses, and is of no more use.
  await updateMail(db, mail.id, { status: "sent", body: "", calendar: null });
}

export async function emptyOutbox(deps: Deps, print: PrintDocument, stop?: AbortSignal): Promise<void> {
  while (!stop?.aborted) {
    const mail = await leaseDueMail(deps.db, deps.now(), deps.now() + LEASE_MS);
    if (!mail) return;
    await send(deps, print, mail);
  }
}
