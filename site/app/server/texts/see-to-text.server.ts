import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { safeId } from "~/server/http/route-id.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";

const RETRYING = success("Sending Again", "Refresh in a moment to see how it went.");
const DISMISSED = success("Text Dismissed", "It no longer needs attention.");

/** Sends again, or dismisses, a text that has reached nobody. */
export async function seeToText(visit: Visit, { id, intent }: Fields, to: string): FormResponse {
  const isRetry = intent === "retry-text";
  return finishForm(await callService(visit, isRetry ? "retryText" : "dismissText", { id: safeId(id) }), {
    next: { to, toast: isRetry ? RETRYING : DISMISSED },
    failed: "Nothing was changed.",
  });
}
