import type { Language } from "@drivesaathi/shared/i18n/languages";
import { type Say, wordsFrom } from "@drivesaathi/shared/i18n/words";
import { createContext, useContext } from "react";

export interface PageMessages {
  messages: object;
}

interface Words {
  language: Language;
  say: Say;
}

/** From the messages that the loaders of a page sent, the root's first. */
export function wordsOf(matches: { data?: unknown }[]): Words {
  const sent = matches.map(({ data }) => data as Partial<PageMessages & Pick<Words, "language">> | undefined);
  const language = sent[0]?.language ?? "en";
  return { language, say: wordsFrom(language, Object.assign({}, ...sent.map((data) => data?.messages))) };
}

export const WordsContext = createContext(wordsOf([]));

export function useSay(): Say {
  return useContext(WordsContext).say;
}

export function useLanguage(): Language {
  return useContext(WordsContext).language;
}
