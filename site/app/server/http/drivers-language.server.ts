import type { Language } from "@drivesaathi/shared/i18n/languages";
import { offersLanguage } from "~/server/cache/firm.server.ts";
import { currentLanguage } from "~/server/language.server.ts";
import { requestedPath } from "./read-query.server.ts";
import { redirectInLanguage } from "./redirect-in-language.server.ts";
import type { Visit } from "./visit.server.ts";

/** Sends a driver to this page in their own language. True if they have none, and so read English with Hindi. */
export async function followDriversLanguage(visit: Visit, chosen: Language | null): Promise<boolean> {
  const own = chosen && (await offersLanguage(visit, chosen)) ? chosen : null;
  const language = own ?? "en";
  if (language !== currentLanguage())
    throw redirectInLanguage(language, requestedPath(visit.request) + new URL(visit.request.url).search);
  return own === null;
}
