import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { simpleParser } from "mailparser";
import { linkIn } from "./smtp-server.ts";

/** With no SMTP_URL the product writes its mail as files. Waits for a link of one kind: verify, change-email, reset or invite. */
export async function mailedLink(product, kind, email) {
  const folder = join(product.env.DATA_DIR, "mail");
  for (let tries = 0; tries < 100; tries++) {
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(`-${kind}.eml`)) : [];
    const mails = await Promise.all(names.map((name) => simpleParser(readFileSync(join(folder, name)))));
    const mail = mails.findLast(({ to }) => to?.text === email);
    if (mail) return linkIn(mail);
    await sleep(200);
  }
  throw new Error(`No ${kind} mail came for ${email}`);
}

/** Urgent mail overtakes the rest, but a message's id starts with its place in the outbox. */
const placeOf = ({ messageId }) => Number.parseInt(messageId.slice(1), 10);
export const asWritten = (mails) => mails.toSorted((a, b) => placeOf(a) - placeOf(b));

/** The newest among the mails that an SMTP server received. */
export const lastLink = (mails) => linkIn(asWritten(mails).findLast(({ text }) => text.includes("token=")));
export const lastToken = (mails) => lastLink(mails).searchParams.get("token");
