// A visitor who confirms a booking is logged in on the way to it.

import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { redirect } from "@remix-run/node";
import { readDraft, saveDraft } from "~/server/forms/draft-cookies.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { setCookies } from "~/server/http/cookies.server.ts";
import { requestedPath } from "~/server/http/read-query.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { sendCode } from "~/server/login/send-code.server.ts";
import { reasonsOf } from "~/server/reply.server.ts";
import { failure } from "~/shell/toast-message.ts";
import { pickTrip } from "~/shell/typed-trip.ts";

/** With these the form can be sent again as it was, and is refused if the price is no longer the one that was seen. */
const CONFIRMED = ["requestKey", "quotedTotalPaise", "quotedDriverId"];

/** Sends a code to the form's number, and keeps the form to be confirmed when the code has been entered. */
export async function askForCodeFirst(visit: Visit, typed: Fields): Promise<Response> {
  const confirmed = Object.fromEntries(
    CONFIRMED.flatMap((name) => (typed[name] ? [[name, typed[name].slice(0, 100)]] : [])),
  );
  const draft = await saveDraft(visit.request, { ...pickTrip(typed), ...confirmed });
  const returnTo = requestedPath(visit.request);
  const page = `/login/phone?${new URLSearchParams({ returnTo, resume: confirmed.requestKey ?? "" })}`;
  const sent = typed.phone?.trim() ? await sendCode(visit, typed.phone) : undefined;
  if (!sent) return redirect(page, { headers: setCookies(...draft) });
  if (sent.ok) return redirect(`${page}&step=code`, { headers: setCookies(sent.value, ...draft) });
  return redirectWithToast(page, failure(say(phrase("phone.not_sent")), reasonsOf(sent.problem)), ...draft);
}

/** What was sent to a booking's page or, if it was the form with the code, the booking form that waited for it. */
export async function readTripForm({ request }: Visit): Promise<Fields> {
  const sent = await readForm(request);
  if (!sent.resume) return sent;
  const draft = await readDraft(request);
  if (draft?.fields.requestKey !== sent.resume)
    throw await redirectWithToast(
      "/bookings",
      failure(say(phrase("phone.check_bookings")), say(phrase("phone.form_gone"))),
    );
  // The number may have been corrected at the code.
  return { ...draft.fields, phone: sent.phone };
}
