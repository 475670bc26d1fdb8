import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import type { ICalEventData } from "ical-generator";
import nodemailer, { type SendMailOptions } from "nodemailer";
import { readBrand } from "../../firm/brand/brand-store.ts";
import { opaqueLogo } from "../../firm/brand/opaque-logo.ts";
import { readFirm } from "../../firm/firm-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import type { Queued } from "../outbox-store.ts";
import { calendarFile, methodOf, organizerOf } from "./calendar-file.ts";
import { htmlPart } from "./html-part.ts";
import type { SmtpPool } from "./smtp.ts";

/** Documents are billing's, so whoever runs the outbox says how one is printed. */
export type PrintDocument = (db: Db, id: number) => Promise<{ filename: string; content: Buffer }>;

async function attachmentsOf(
  db: Db,
  print: PrintDocument,
  { calendar, documentId }: Queued,
  firm: Firm,
): Promise<NonNullable<SendMailOptions["attachments"]>> {
  if (documentId) return [await print(db, documentId)];
  if (!calendar) return [];
  // An event that an earlier release queued has no organizer.
  const event: ICalEventData = { organizer: organizerOf(firm), ...JSON.parse(calendar) };
  const contentType = `text/calendar; charset=utf-8; method=${methodOf(event)}`;
  return [{ filename: "booking.ics", content: calendarFile(event), contentType }];
}

/** Sends over SMTP, or writes a .eml file under DATA_DIR when there is no server. */
export async function sendMail(
  { db, settings }: Deps,
  print: PrintDocument,
  pool: SmtpPool | undefined,
  mail: Queued,
): Promise<void> {
  const firm = await readFirm(db);
  const { hostname } = new URL(settings.SITE_URL);
  const { palette, logo: chosenLogo } = (await readBrand(db)).look;
  const logo = await opaqueLogo(db, { logo: chosenLogo, colour: palette.brand.solid });
  // The logo travels inside the mail, so that opening it fetches nothing.
  const cid = `logo@${hostname}`;
  const dress = {
    firmName: firm.brand,
    siteUrl: settings.SITE_URL,
    palette,
    logo: logo && { ...logo, src: `cid:${cid}` },
  };
  const message = {
    from: { name: firm.brand, address: settings.MAIL_FROM ?? firm.email ?? `no-reply@${hostname}` },
    replyTo: firm.email ?? undefined,
    to: { name: "", address: mail.recipient },
    subject: mail.subject,
    text: mail.body,
    html: htmlPart(mail.subject, mail.body, { ...dress, language: mail.language ?? "en" }),
    // The same on every try, so that a mailbox can drop a copy sent again after a crash.
    messageId: `<${mail.id}.${mail.createdAt}@${hostname}>`,
    headers: { "Auto-Submitted": "auto-generated" },
    attachments: [
      ...(await attachmentsOf(db, print, mail, firm)),
      ...(logo ? [{ cid, filename: "logo.png", content: logo.png }] : []),
    ],
  };
  if (pool) {
    await pool.sendMail(message);
    return;
  }

  const written = await nodemailer
    .createTransport({ streamTransport: true, buffer: true, newline: "windows" })
    .sendMail(message);
  const folder = join(settings.DATA_DIR, "mail");
  await mkdir(folder, { recursive: true });
  await writeFile(
    join(folder, `${toIso(mail.createdAt).slice(0, 10)}-${String(mail.id).padStart(6, "0")}-${mail.kind}.eml`),
    written.message,
    { mode: 0o600 },
  );
}
