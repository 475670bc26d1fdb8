import { MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import type { Deps } from "../../platform/deps.ts";
import { emptyLane, retryDelayOf } from "../empty-lane.ts";
import { deleteOutdatedNews, deleteUnsentMail, leaseDue, type Queued, updateMail } from "../outbox-store.ts";
import { type PrintDocument, sendMail } from "./send-mail.ts";
import { connectionsFor, isBadRecipient, openPool, type SmtpPool } from "./smtp.ts";

/** Longer than any one SMTP conversation can last. */
const LEASE_MS = 5 * MINUTE_MS;
/** With the delay doubling up to an hour, this is about a day of trying. */
const MAX_ATTEMPTS = 34;

async function send(deps: Deps, print: PrintDocument, pool: SmtpPool | undefined, mail: Queued): Promise<void> {
  const { db, now } = deps;
  if (mail.usefulUntil !== null && mail.usefulUntil <= now()) return deleteUnsentMail(db, mail.id);
  // While it is on its way it shows no error, and so staff cannot send it a second time.
  if (mail.lastError) await updateMail(db, mail.id, { lastError: null });
  try {
    await sendMail(deps, print, pool, mail);
  } catch (error) {
    const giveUp = mail.attempts >= MAX_ATTEMPTS || isBadRecipient(error);
    return updateMail(db, mail.id, {
      status: giveUp ? "failed" : "waiting",
      dueAt: now() + retryDelayOf(mail),
      lastError: reasonOf(error).slice(0, 300),
    });
  }
  // As a transaction it shares a flush with others, where each lone statement would have its own.
  await db.transaction().execute(async (tx) => {
    if (mail.calendar) await deleteOutdatedNews(tx, mail);
    // The text holds private links and addresses, and is of no more use.
    await updateMail(tx, mail.id, { status: "sent", body: "", calendar: null });
  });
}

/** The connections are kept for as long as there is mail to send. */
export async function sendMailIn(
  lane: "mail" | "urgent mail",
  deps: Deps,
  print: PrintDocument,
  stop?: AbortSignal,
): Promise<void> {
  const { db, now, settings } = deps;
  const atOnce = connectionsFor(settings.SMTP_URL, lane === "urgent mail");
  let pool: SmtpPool | undefined;
  const lease = (): Promise<Queued | undefined> => leaseDue(db, lane, now(), now() + LEASE_MS);
  function sendPooled(mail: Queued): Promise<void> {
    if (settings.SMTP_URL) pool ??= openPool(settings.SMTP_URL, atOnce);
    return send(deps, print, pool, mail);
  }
  await emptyLane(deps, { atOnce, lease, send: sendPooled }, stop).finally(() => pool?.close());
}
