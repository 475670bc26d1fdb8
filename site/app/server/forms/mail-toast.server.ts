import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, type ToastMessage } from "~/shell/toast-message.ts";

function notSent(): ToastMessage {
  return failure(say(phrase("account_toast.no_mail")), say(phrase("account_toast.no_mail_lead")));
}

/** With no mail server a mail is only written to a file, so nobody should be told to wait for it. */
export async function ifMailGoes(visit: Visit, onItsWay: ToastMessage, otherwise = notSent()): Promise<ToastMessage> {
  return orNull(await callService(visit, "showFirm"))?.mailServer === false ? otherwise : onItsWay;
}
