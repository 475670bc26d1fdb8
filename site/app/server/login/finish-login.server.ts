import type { Session } from "@drivesaathi/shared/api/schemas/account";
import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { type Language, languageAmong, pathIn } from "@drivesaathi/shared/i18n/languages";
import type { Say } from "@drivesaathi/shared/i18n/words";
import { currentFirm } from "~/server/cache/firm.server.ts";
import type { Next } from "~/server/forms/finish-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { currentLanguage } from "~/server/language.server.ts";
import { callService } from "~/server/service/call.server.ts";
import type { ToastMessage } from "~/shell/toast-message.ts";
import { sessionCookie, withSession } from "./session-cookie.server.ts";

/** Worded last, as logging in may change the language. */
export type Welcome = (say: Say) => ToastMessage;

/** An English page gives way to the customer's own language. Any other becomes theirs, unless they have chosen one. */
async function settleLanguage(visit: Visit, { account, token }: Session): Promise<Language> {
  const language = currentLanguage();
  if (account.role !== "customer") return language;
  if (language === "en") return languageAmong((await currentFirm(visit)).languages, account.language);
  // The login stands even if this fails, and the next one tries again.
  if (!account.language) await callService(await withSession(visit, token), "setOwnLanguage", { input: { language } });
  return language;
}

/** Where someone who has just logged in goes on to, by whichever way they came in. */
export async function finishLogin(
  visit: Visit,
  session: Session,
  path: string,
  welcome: Welcome,
): Promise<Required<Next>> {
  const language = await settleLanguage(visit, session);
  return {
    // Only an English request changes language, and Remix puts no prefix of its own before that one's redirect.
    to: language === currentLanguage() ? path : pathIn(language, path),
    toast: welcome(catalogueOf(language).say),
    cookies: [await sessionCookie(session.token)],
  };
}
