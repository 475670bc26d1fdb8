import { randomUUID } from "node:crypto";
import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { ContactReceipt } from "@drivesaathi/shared/api/schemas/mail";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Work } from "../../firm/work.ts";
import type { LinksTable } from "../../platform/database/login-tables.ts";
import { type Draft, firmAddress } from "./draft.ts";

/** Marks a mail as an account's, so that closing finds it whichever address it went to. */
function keyForMailOf(accountId: string): string {
  return `account ${accountId} ${randomUUID()}`;
}

interface IssuedLink extends Pick<LinksTable, "purpose" | "email" | "expiresAt" | "staffRole"> {
  accountId: string;
  path: string;
}

/** Anyone can type any address, so none of these carries a name or any other words of theirs to it. */
export const ACCOUNT_MESSAGES = {
  linkIssued({ firm, settings }: Work, { purpose, email, expiresAt, staffRole, accountId, path }: IssuedLink): Draft[] {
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
        subject: phrase(`mail.${purpose}.subject`, { brand: firm.brand }),
        body: [opening, settings.SITE_URL + path, phrase(`mail.${purpose}.lifetime`)],
        usefulUntil: expiresAt,
      },
    ];
  },

  /** To the old address. */
  emailChanged: ({ firm, settings }: Work, { id, email }: Account): Draft[] => [
    {
      kind: "email-changed",
      onceKey: keyForMailOf(id),
      recipient: email,
      subject: phrase("mail.email-changed.subject", { brand: firm.brand }),
      body: [phrase("mail.email-changed.opening", { url: `${settings.SITE_URL}/contact` })],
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

  queryReceived: (work: Work, { ticket, email }: ContactReceipt): Draft[] => [
    {
      kind: "contact-receipt",
      onceKey: `receipt ${ticket}`,
      recipient: email,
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
