import type { Visit } from "~/server/http/visit.server.ts";
import { orNull } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, type ToastMessage } from "~/shell/toast-message.ts";

const NOT_SENT = failure("No Mail Was Sent", "This site cannot send mail yet. Please contact us for your link.");

/** With no mail server a mail is only written to a file, so nobody should be told to wait for it. */
export async function ifMailGoes(visit: Visit, onItsWay: ToastMessage, otherwise = NOT_SENT): Promise<ToastMessage> {
  return orNull(await callService(visit, "showFirm"))?.mailServer === false ? otherwise : onItsWay;
}
