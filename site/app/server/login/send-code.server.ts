import { codeRequestSchema } from "@drivesaathi/shared/api/schemas/account";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { withValid } from "~/server/forms/finish-form.server.ts";
import { readCookie, signedCookie } from "~/server/http/cookies.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success, type ToastMessage } from "~/shell/toast-message.ts";

// The number waits in a cookie for its code, as it does not belong in a URL.
const cookie = signedCookie("phone", { maxAge: 3600 });

/** Gives the cookie that remembers the number. */
export function sendCode(visit: Visit, typed: string | null | undefined): Promise<Reply<string>> {
  return withValid(codeRequestSchema, { phone: typed }, async (input) => {
    const reply = await callService(visit, "sendLoginCode", { input });
    return reply.ok ? { ok: true, value: await cookie.serialize(input.phone) } : reply;
  });
}

export async function numberAwaitingCode(request: Request): Promise<string | undefined> {
  const phone = await readCookie(cookie, request);
  return typeof phone === "string" ? phone : undefined;
}

export function codeSentToast(): ToastMessage {
  return success(say(phrase("phone.sent")), say(phrase("phone.sent_lead")));
}
