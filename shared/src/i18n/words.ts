import { type Messages, setupI18n } from "@lingui/core";
import type { Slot } from "../domain/hire.ts";
import { formatRupees } from "../domain/money.ts";
import { datePhrase, slotPhrase, stampPhrase, timePhrase } from "./dates.ts";
import { type Language, languageTag } from "./languages.ts";
import type { Phrase } from "./phrase.ts";

/** Chooses a phrase's words. */
export type Say = (phrase: Phrase) => string;

const MOST_REMEMBERED = 500;

/** Lingui decodes escapes such as \x0a in the finished sentence, so a backslash that someone typed is itself escaped. */
const asTyped = (text: string): string => text.replaceAll("\\", "\\x5c");

/** A browser is given only the messages of its page, so this does not import the catalogue. */
export function wordsFrom(language: Language, messages: object): Say {
  // Marathi and Bengali would otherwise count in their own digits, beside prices and times that do not.
  const locale = `${languageTag(language)}-u-nu-latn`;
  const i18n = setupI18n({ locale, messages: { [locale]: messages as Messages }, missing: (_, code) => `⟦${code}⟧` });

  function write(name: string, value: unknown): string {
    if (Array.isArray(value)) return value.map((item) => write("", item)).join(name.endsWith("Clauses") ? "; " : ", ");
    if (name.endsWith("Paise")) return formatRupees(value as number);
    if (name.endsWith("On")) return say(datePhrase(value as number));
    if (name.endsWith("Time")) return say(timePhrase(value as number));
    if (name.endsWith("At")) return say(stampPhrase(value as number));
    if (name.endsWith("Slot")) return say(slotPhrase(value as Slot));
    return typeof value === "object" ? say(value as Phrase) : String(value);
  }

  function word({ code, values = {} }: Phrase): string {
    const written = Object.entries(values).map(([name, value]) => [name, asTyped(write(name, value))]);
    return i18n._(code, Object.fromEntries(written));
  }

  // A list says the same few things for each of its rows.
  const said = new Map<string, string>();

  function say(phrase: Phrase): string {
    const key = phrase.values ? phrase.code + JSON.stringify(phrase.values) : phrase.code;
    const words = said.get(key) ?? word(phrase);
    if (said.size >= MOST_REMEMBERED) said.clear();
    said.set(key, words);
    return words;
  }

  return say;
}
