import type { Session } from "@drivesaathi/shared/api/schemas/account";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { json, redirect, type TypedResponse } from "@remix-run/node";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { setCookies } from "~/server/http/cookies.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { finishLogin } from "~/server/login/finish-login.server.ts";
import { currentAccount } from "~/server/login/guards.server.ts";
import { ownPath } from "~/server/login/return-to.server.ts";
import { codeSentToast, numberAwaitingCode, sendCode } from "~/server/login/send-code.server.ts";
import { sessionToken } from "~/server/login/session-cookie.server.ts";
import { orNull, reasonsOf } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";

/** The form again, with `code` as `name_needed` when it has to ask for a name. */
export type Outcome = Partial<FormFailure> & Pick<FormFailure, "values">;

async function askForCode(visit: Visit, typed: Fields): Promise<TypedResponse<Outcome>> {
  const sent = await sendCode(visit, typed.phone);
  if (!sent.ok) {
    const { status, fieldErrors } = sent.problem;
    return formFailure(status, failure(say(phrase("phone.not_sent")), reasonsOf(sent.problem)), typed, fieldErrors);
  }
  const { returnTo, resume } = typed;
  const to = `/login/phone?${new URLSearchParams({ step: "code", ...(returnTo && { returnTo }), ...(resume && { resume }) })}`;
  return typed.intent === "again"
    ? redirectWithToast(to, codeSentToast(), sent.value)
    : redirect(to, { headers: setCookies(sent.value) });
}

/** A 307 posts this form on to the booking's page, which then confirms the draft that `resume` names. */
async function goOn(visit: Visit, { returnTo, resume }: Fields, session: Session): Promise<Response> {
  const path = ownPath(returnTo) ?? "/";
  const { to, toast, cookies } = await finishLogin(visit, session, path, (say) =>
    success(say(phrase("phone.welcome")), say(phrase("phone.welcome_lead", { name: session.account.fullName }))),
  );
  if (resume && /^\/book(\/\d+)?$/.test(path)) return redirect(to, { status: 307, headers: setCookies(...cookies) });
  return redirectWithToast(to, toast, ...cookies);
}

export async function submitCode(visit: Visit): Promise<TypedResponse<Outcome>> {
  const { returnTo } = readQuery(visit.request);
  const typed: Fields = {
    returnTo,
    phone: await numberAwaitingCode(visit.request),
    ...(await readForm(visit.request)),
  };
  if (typed.code === undefined || typed.intent === "again") return askForCode(visit, typed);

  // The form has been sent twice, or from two tabs.
  const account = orNull(await currentAccount(visit));
  const token = await sessionToken(visit);
  if (token && account && account.provedPhone === typed.phone) return goOn(visit, typed, { account, token });

  const reply = await callService(visit, "logInByCode", { input: typed });
  if (reply.ok) return goOn(visit, typed, reply.value);
  const { code, status, fieldErrors } = reply.problem;
  if (code === "name_needed" && typed.fullName === undefined)
    return json({ code, values: { ...typed, wantsTexts: "true" } });
  const toast = failure(say(phrase("phone.failed")), reasonsOf(reply.problem));
  return formFailure(status, toast, typed, fieldErrors, fieldErrors?.fullName ? "name_needed" : code);
}
