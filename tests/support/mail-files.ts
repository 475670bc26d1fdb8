import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { simpleParser } from "mailparser";
import { linkIn } from "./smtp-server.ts";

/** With no SMTP_URL the product writes its mail as files, whose names end in their kind. */
export async function mailsTo(product, email, kind = "") {
  const folder = join(product.env.DATA_DIR, "mail");
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(`${kind}.eml`)) : [];
  const files = names.map((name) => readFileSync(join(folder, name))).filter((file) => file.includes(email));
  return (await Promise.all(files.map((file) => simpleParser(file)))).filter(({ to }) => to?.text === email);
}

/** Waits for a link of one kind: verify, change-email, reset or invite. */
export async function mailedLink(product, kind, email) {
  for (let tries = 0; tries < 100; tries++) {
    const mail = (await mailsTo(product, email, `-${kind}`)).at(-1);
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
