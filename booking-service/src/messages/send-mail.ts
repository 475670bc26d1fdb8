import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import type { ICalEventData } from "ical-generator";
import nodemailer, { type SendMailOptions } from "nodemailer";
import { requireDocument } from "../billing/documents/document-store.ts";
import { printDocument } from "../billing/documents/print-document.ts";
import { readFirm } from "../firm/firm-store.ts";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { calendarFile, methodOf, organizerOf } from "./calendar-file.ts";
import type { QueuedLetter } from "./outbox-store.ts";
import { smtpTransport } from "./smtp.ts";

async function attachmentsOf(
  db: Db,
  { calendar, documentId, bookingId }: QueuedLetter,
  firm: Firm,
): Promise<SendMailOptions["attachments"]> {
  if (documentId) return [await printDocument(await requireDocument(db, documentId, bookingId))];
  if (!calendar) return [];
  // An event that an earlier release queued has no organizer.
  const event: ICalEventData = { organizer: organizerOf(firm), ...JSON.parse(calendar) };
  const contentType = `text/calendar; charset=utf-8; method=${methodOf(event)}`;
  return [{ filename: "booking.ics", content: calendarFile(event), contentType }];
}

/** Sends over SMTP, or writes a .eml file under DATA_DIR when there is no SMTP_URL. */
export async function deliver({ db, settings }: Deps, letter: QueuedLetter): Promise<void> {
  const firm = await readFirm(db);
  const { hostname } = new URL(settings.SITE_URL);
  const message = {
    from: { name: firm.brand, address: settings.MAIL_FROM ?? firm.email ?? `no-reply@${hostname}` },
    replyTo: firm.email ?? undefined,
    to: { name: "", address: letter.recipient },
    subject: letter.subject,
    text: letter.body,
    // The same on every try, so that a mailbox can drop a copy sent again after a crash.
    messageId: `<${letter.id}.${letter.createdAt}@${hostname}>`,
    headers: { "Auto-Submitted": "auto-generated" },
    attachments: await attachmentsOf(db, letter, firm),
  };
  if (settings.SMTP_URL) {
    await smtpTransport(settings.SMTP_URL).sendMail(message);
    return;
  }

  const written = await nodemailer
    .createTransport({ streamTransport: true, buffer: true, newline: "windows" })
    .sendMail(message);
  const folder = join(settings.DATA_DIR, "mail");
  await mkdir(folder, { recursive: true });
  await writeFile(
    join(folder, `${toIso(letter.createdAt).slice(0, 10)}-${String(letter.id).padStart(6, "0")}-${letter.kind}.eml`),
    written.message,
    { mode: 0o600 },
  );
}
