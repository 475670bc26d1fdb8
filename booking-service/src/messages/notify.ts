import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { languageAmong } from "@drivesaathi/shared/i18n/languages";
import type { Work } from "../firm/work.ts";
import { ACCOUNT_MESSAGES } from "./mail/account-messages.ts";
import { BOOKING_MESSAGES } from "./mail/booking-messages.ts";
import { COMPANY_MESSAGES } from "./mail/company-messages.ts";
import type { Draft } from "./mail/draft.ts";
import { SERIES_MESSAGES } from "./mail/series-messages.ts";
import { writeMail } from "./mail/write-mail.ts";
import { enqueue } from "./outbox-store.ts";
import { queueText } from "./texts/queue-text.ts";
import { TEXTS, type TextDraft } from "./texts/text-messages.ts";

const MAILS = { ...BOOKING_MESSAGES, ...SERIES_MESSAGES, ...COMPANY_MESSAGES, ...ACCOUNT_MESSAGES };

type Happening = keyof typeof MAILS | keyof typeof TEXTS;
type FactsIn<Table, What> =
  Table extends Record<What & string, (work: Work, facts: infer Facts) => unknown> ? Facts : unknown;
type Writers<Message> = Partial<Record<Happening, (work: Work, facts: never) => Message[]>>;

/**
 * A use case says what happened, and this decides who hears of it, how, and in which words. The messages are queued in
 * the same transaction, so that they and the change both commit or neither does.
 */
export async function notify<What extends Happening>(
  work: Work,
  what: What,
  facts: FactsIn<typeof MAILS, What> & FactsIn<typeof TEXTS, What>,
): Promise<void> {
  const drafts = <Message>(writers: Writers<Message>): Message[] => writers[what]?.(work, facts as never) ?? [];
  const mails = drafts<Draft>(MAILS).flatMap((draft) => {
    const language = languageAmong(work.firm.languages, draft.language);
    return writeMail(work, catalogueOf(language).say, { ...draft, language });
  });
  await enqueue(work.tx, mails, work.at);
  if (work.firm.texting) for (const draft of drafts<TextDraft>(TEXTS)) await queueText(work, draft);
}
