import { HOUR_MS, MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import type { Deps } from "../platform/deps.ts";
import { deleteOutdatedNews, deleteUnsentMail, leaseDueMail, type QueuedLetter, updateMail } from "./outbox-store.ts";
import { deliver } from "./send-mail.ts";
import { isBadRecipient } from "./smtp.ts";

/** Longer than any one SMTP conversation can last. */
const LEASE_MS = 5 * MINUTE_MS;
const FIRST_RETRY_MS = 5000;
/** With the delay doubling up to an hour, this is about a day of trying. */
const MAX_ATTEMPTS = 34;

async function send(deps: Deps, letter: QueuedLetter): Promise<void> {
  const { db, now } = deps;
  if (letter.usefulUntil !== null && letter.usefulUntil <= now()) return deleteUnsentMail(db, letter.id);
  // While it is on its way it shows no error, and so staff cannot send it a second time.
  if (letter.lastError) await updateMail(db, letter.id, { lastError: null });
  try {
    await deliver(deps, letter);
  } catch (error) {
    const giveUp = letter.attempts >= MAX_ATTEMPTS || isBadRecipient(error);
    const dueAt = now() + Math.min(FIRST_RETRY_MS * 2 ** (letter.attempts - 1), HOUR_MS);
    return updateMail(db, letter.id, {
      status: giveUp ? "failed" : "waiting",
      dueAt,
      lastError: reasonOf(error).slice(0, 300),
    });
  }
  if (letter.calendar) await deleteOutdatedNews(db, letter);
  // The text holds private links and addresses, and is of no more use.
  await updateMail(db, letter.id, { status: "sent", body: "", calendar: null });
}

export async function sendDueMail(deps: Deps, stop?: AbortSignal): Promise<void> {
  while (!stop?.aborted) {
    const letter = await leaseDueMail(deps.db, deps.now(), deps.now() + LEASE_MS);
    if (!letter) return;
    await send(deps, letter);
  }
}
