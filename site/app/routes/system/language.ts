import { isLanguage, type Language, pathIn } from "@drivesaathi/shared/i18n/languages";
import { type ActionFunctionArgs, redirect } from "@remix-run/node";
import { offersLanguage } from "~/server/cache/firm.server.ts";
import { saveDraft } from "~/server/forms/draft-cookies.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { setCookies } from "~/server/http/cookies.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { driverToken } from "~/server/login/driver-cookie.server.ts";
import { currentRole } from "~/server/login/guards.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { settings } from "~/server/settings.server.ts";
import { pickTrip } from "~/shell/typed-trip.ts";

const PRIVATE_LINK = /^\/(trip|job)\/([\w-]{1,100})(?:[/?]|$)/;
const BOOKING_FORM = /^\/book(\/\d+)?(\?|$)/;
const DRIVERS_HOME = /^\/driver\/?(\?|$)/;

/** Keeps it for whoever the page belongs to. A refusal or an outage is passed over, as the page can switch without. */
async function saveChoice(visit: Visit, path: string, language: Language): Promise<unknown> {
  const input = { language };
  const [, page, token = ""] = PRIVATE_LINK.exec(path) ?? [];
  if (page === "job") return callService(visit, "setJobHoldersLanguage", { token, input });
  if (DRIVERS_HOME.test(path)) {
    const own = await driverToken(visit.request);
    return own && callService(visit, "setPageHoldersLanguage", { token: own, input });
  }
  return Promise.all([
    page === "trip" && callService(visit, "setGuestLanguage", { token, input }),
    (await currentRole(visit)) === "customer" && callService(visit, "setOwnLanguage", { input }),
  ]);
}

export function loader(): Response {
  return redirect("/");
}

export async function action(visit: ActionFunctionArgs): Promise<Response> {
  const { language, returnTo, ...typed } = await readForm(visit.request);
  const path = ownPath(returnTo) ?? "/";
  // A page that was left open may still list one that the firm has dropped.
  if (!isLanguage(language) || !(await offersLanguage(visit, language))) return redirect(path, 303);
  await saveChoice(visit, path, language);
  const hasTrip = BOOKING_FORM.test(path) && "pickupLocation" in typed;
  const draft = hasTrip ? await saveDraft(new Request(settings.SITE_URL + path), pickTrip(typed)) : [];
  return redirect(pathIn(language, path), { status: 303, headers: setCookies(...draft) });
}
