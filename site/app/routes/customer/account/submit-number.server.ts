import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success, type ToastMessage } from "~/shell/toast-message.ts";

function saved(what: Phrase): { to: string; toast: ToastMessage } {
  return { to: "/account", toast: success(say(phrase("phone.saved")), say(what)) };
}

export async function submitNumber(visit: Visit, typed: Fields): FormResponse {
  const failed = say(phrase("phone.not_saved"));
  if (typed.intent === "remove-phone")
    return finishForm(await callService(visit, "removePhone"), { next: saved(phrase("phone.removed")), failed, typed });
  return finishForm(await callService(visit, "setOwnConsent", { input: typed }), {
    next: ({ consent }) => saved(phrase("phone.texts_saved", { consent })),
    failed,
    typed,
  });
}
