import { failure, type ToastMessage } from "~/shell/toast-message.ts";
import { fetchFirm } from "./booking-service/firm.server.ts";
import { orNull } from "./reply.server.ts";
import type { Visit } from "./visit.server.ts";

const NOT_SENT = failure("No Mail Was Sent", "This site cannot send mail yet. Please contact us for your link.");

/** With no mail server a mail is only written to a file, so nobody should be told to wait for it. */
export async function ifMailGoes(visit: Visit, onItsWay: ToastMessage, otherwise = NOT_SENT): Promise<ToastMessage> {
  return orNull(await fetchFirm(visit))?.mailServer === false ? otherwise : onItsWay;
}
