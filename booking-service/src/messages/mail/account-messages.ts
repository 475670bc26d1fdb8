import { randomUUID } from "node:crypto";
import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { ContactReceipt } from "@drivesaathi/shared/api/schemas/mail";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { addressIn } from "../../firm/site-address.ts";
import type { Work } from "../../firm/work.ts";
import type { LinksTable } from "../../platform/database/login-tables.ts";
import { type Draft, firmAddress } from "./draft.ts";

/** Marks a mail as an account's, so that closing finds it whichever address it went to. */
function keyForMailOf(accountId: string): string {
  return `account ${accountId} ${randomUUID()}`;
}

type Reader = Pick<Account, "role" | "language">;

/** Staff read English, as the admin is in it. */
function languageFor({ role, language }: Reader): Language | null {
  return role === "staff" ? null : language;
}

interface IssuedLink extends Pick<LinksTable, "purpose" | "email" | "expiresAt" | "staffRole"> {
  accountId: string;
  reader: Reader;
  path: string;
}

/** Anyone can type any address, so none of these carries a name or any other words of theirs to it. */
export const ACCOUNT_MESSAGES = {
  linkIssued(work: Work, { purpose, email, expiresAt, staffRole, accountId, reader, path }: IssuedLink): Draft[] {
    const language = languageFor(reader);
    const opening =
      purpose === "invite"
        ? phrase("mail.invite.opening", { role: staffRole ?? "" })
        : phrase(`mail.${purpose}.opening`);
    return [
      {
        kind: purpose,
        // Someone is waiting for the others at their screen, and a crowd of sign-ups must not hold those up.
        lane: purpose === "verify" ? "mail" : "urgent mail",
        onceKey: purpose === "invite" ? null : keyForMailOf(accountId),
        recipient: email,
        subject: phrase(`mail.${purpose}.subject`, { brand: work.firm.brand }),
        language,
        body: [opening, addressIn(work, language, path), phrase(`mail.${purpose}.lifetime`)],
        usefulUntil: expiresAt,
      },
    ];
  },

  /** To the old address. */
  emailChanged: (work: Work, { id, email, ...reader }: Account): Draft[] => [
    {
      kind: "email-changed",
      onceKey: keyForMailOf(id),
      recipient: email,
      subject: phrase("mail.email-changed.subject", { brand: work.firm.brand }),
      language: languageFor(reader),
      body: [phrase("mail.email-changed.opening", { url: addressIn(work, languageFor(reader), "/contact") })],
    },
  ],

  codesUsedUp: (work: Work, { onceKey }: { onceKey: string }): Draft[] => [
    {
      kind: "codes-notice",
      onceKey,
      recipient: firmAddress(work),
      subject: phrase("mail.codes-notice.subject"),
      body: [phrase("mail.codes-notice.opening", { most: work.settings.MAX_CODES_PER_DAY })],
    },
  ],

  queryReceived: (work: Work, { ticket, email, language }: ContactReceipt & { language: Language | null }): Draft[] => [
    {
      kind: "contact-receipt",
      onceKey: `receipt ${ticket}`,
      recipient: email,
      language,
      subject: phrase("mail.contact-receipt.subject", { ticket }),
      body: [phrase("mail.contact-receipt.opening", { ticket })],
    },
    {
      kind: "contact-notice",
      onceKey: `notice ${ticket}`,
      recipient: firmAddress(work),
      subject: phrase("mail.contact-notice.subject", { ticket }),
      body: [
        phrase("mail.contact-notice.opening", {
          url: `${work.settings.SITE_URL}/admin/contact-queries?search=${ticket}`,
        }),
      ],
    },
  ],
};
