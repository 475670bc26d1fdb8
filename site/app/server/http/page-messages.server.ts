import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { currentLanguage } from "~/server/language.server.ts";
import type { PageMessages } from "~/shell/use-say.ts";

const picked = new Map<string, object>();

/** For a loader: the messages whose codes begin with one of these, for its page and that page's dialogs. */
export function pageMessages(...prefixes: string[]): PageMessages {
  const language = currentLanguage();
  const key = `${language} ${prefixes}`;
  const isWanted = ([code]: [string, unknown]): boolean =>
    prefixes.some((prefix) => `${code}.`.startsWith(`${prefix}.`));
  const messages =
    picked.get(key) ?? Object.fromEntries(Object.entries(catalogueOf(language).messages).filter(isWanted));
  picked.set(key, messages);
  return { messages };
}
