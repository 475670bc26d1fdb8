import { type Language, languageAmong, pathIn } from "@drivesaathi/shared/i18n/languages";
import type { Work } from "./work.ts";

/** A page of the site, in someone's language while the firm offers it. */
export function addressIn({ settings, firm }: Work, language: Language | null, path: string): string {
  return settings.SITE_URL + pathIn(languageAmong(firm.languages, language), path);
}
