import { english } from "@drivesaathi/shared/i18n/english";
import type { Say } from "@drivesaathi/shared/i18n/words";
import type { Work } from "../firm/work.ts";
import { ACCOUNT_MESSAGES } from "./account-messages.ts";
import { BOOKING_MESSAGES } from "./booking-messages.ts";
import { calendarEvent } from "./calendar-file.ts";
import type { Draft, Line } from "./draft.ts";
import { type OutgoingMail, queueMail } from "./outbox-store.ts";

const MESSAGES = { ...BOOKING_MESSAGES, ...ACCOUNT_MESSAGES };

type Happening = keyof typeof MESSAGES;
type FactsOf<What extends Happening> = Parameters<(typeof MESSAGES)[What]>[1];

/** Mail is plain text, so nothing that a user typed can become markup. */
function toMail({ firm }: Work, say: Say, { recipient, subject, body, calendarOf, ...rest }: Draft): OutgoingMail[] {
  if (!recipient) return [];
  const write = (paragraph: Line | Line[]): string =>
    [paragraph]
      .flat()
      .flatMap((line) => (line ? (typeof line === "string" ? line : say(line)) : []))
      .join("\n");
  const signature = ["-- ", firm.brand, firm.phone, firm.email, firm.address];
  return [
    {
      ...rest,
      recipient,
      subject: say(subject),
      body: `${[...body, signature].map(write).filter(Boolean).join("\n\n")}\n`,
      calendar: calendarOf ? JSON.stringify(calendarEvent(calendarOf, firm, say)) : null,
    },
  ];
}

/**
 * A use case says what happened, and this decides who hears of it and in which words. The messages are queued in the
 * same transaction, so that they and the change both commit or neither does.
 */
export function notify<What extends Happening>(work: Work, what: What, facts: FactsOf<What>): Promise<void> {
  const drafts = (MESSAGES[what] as (work: Work, facts: unknown) => Draft[])(work, facts);
  return queueMail(
    work.tx,
    drafts.flatMap((draft) => toMail(work, english, draft)),
    work.at,
  );
}
