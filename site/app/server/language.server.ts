import { AsyncLocalStorage } from "node:async_hooks";
import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import type { Say } from "@drivesaathi/shared/i18n/words";

/** The language of the request in hand, from the prefix of its address. */
export const languages = new AsyncLocalStorage<Language>();

export function currentLanguage(): Language {
  return languages.getStore() ?? "en";
}

/** Words a phrase for this visitor, so the result must not go in a cache that others read. */
export const say: Say = (phrase) => catalogueOf(currentLanguage()).say(phrase);
