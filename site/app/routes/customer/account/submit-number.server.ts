import { english } from "@drivesaathi/shared/i18n/english";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success, type ToastMessage } from "~/shell/toast-message.ts";

function saved(what: Phrase): { to: string; toast: ToastMessage } {
  return { to: "/account", toast: success(english(phrase("phone.saved")), english(what)) };
}

export async function submitNumber(visit: Visit, typed: Fields): FormResponse {
  const failed = english(phrase("phone.not_saved"));
  if (typed.intent === "remove-phone")
    return finishForm(await callService(visit, "removePhone"), { next: saved(phrase("phone.removed")), failed, typed });
  return finishForm(await callService(visit, "setOwnConsent", { input: typed }), {
    next: ({ consent }) => saved(phrase("phone.texts_saved", { consent })),
    failed,
    typed,
  });
}
