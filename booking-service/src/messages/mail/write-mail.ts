import type { Say } from "@drivesaathi/shared/i18n/words";
import type { Work } from "../../firm/work.ts";
import type { Outgoing } from "../outbox-store.ts";
import { calendarEvent } from "./calendar-file.ts";
import type { Draft, Line } from "./draft.ts";

/** Mail is plain text, so nothing that a user typed can become markup. */
export function writeMail(
  { firm }: Work,
  say: Say,
  { recipient, subject, body, calendarOf, ...rest }: Draft,
): Outgoing[] {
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
