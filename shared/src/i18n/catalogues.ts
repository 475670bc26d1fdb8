import { MESSAGES } from "./compiled/en.ts";
import { TRANSLATIONS } from "./compiled/translations.ts";
import { type Language, PSEUDO_LANGUAGE } from "./languages.ts";
import { toPseudo } from "./pseudo.ts";
import { type Say, wordsFrom } from "./words.ts";

// For servers only, as this brings every language.

interface Catalogue {
  /** In English where the language has no translation, as with all that only staff read. */
  messages: Record<string, unknown>;
  say: Say;
}

const opened = new Map<Language, Catalogue>();

function open(language: Language): Catalogue {
  const messages = { ...MESSAGES, ...(language === PSEUDO_LANGUAGE ? toPseudo(MESSAGES) : TRANSLATIONS[language]) };
  return { messages, say: wordsFrom(language, messages) };
}

export function catalogueOf(language: Language): Catalogue {
  const catalogue = opened.get(language) ?? open(language);
  opened.set(language, catalogue);
  return catalogue;
}
