import type { ContactReceipt } from "@drivesaathi/shared/api/schemas/mail";
import type { Deps } from "../platform/deps.ts";
import { compose, readLetterhead } from "./letterhead.ts";
import { queueMail } from "./outbox-store.ts";

/** Neither mail quotes the message: anyone can type any address, and we must not carry their words to it. */
export async function acknowledgeContact(
  { db, now, settings }: Deps,
  { ticket, email }: ContactReceipt,
): Promise<void> {
  const letterhead = await readLetterhead(db, settings);
  const toSender = {
    kind: "contact-receipt",
    onceKey: `receipt ${ticket}`,
    recipient: email,
    subject: `We have your message (${ticket})`,
    body: compose(
      letterhead,
      "Thank you for writing. We will get back to you soon.",
      `Your ticket number is ${ticket}.`,
    ),
  };
  const toFirm = {
    kind: "contact-notice",
    onceKey: `notice ${ticket}`,
    recipient: letterhead.deskEmail,
    subject: `New contact query ${ticket}`,
    body: compose(letterhead, `Read and answer it here:\n${letterhead.siteUrl}/admin/contact-queries?search=${ticket}`),
  };
  await queueMail(db, [toSender, toFirm], now());
}
