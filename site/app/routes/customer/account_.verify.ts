import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { say } from "~/server/language.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";

/** A GET may do this because it needs the session too, which a mail scanner that follows links does not have. */
export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireAccount(visit);
  const reply = await callService(visit, "verifyEmail", { input: { token: readQuery(visit.request).token ?? "" } });
  const toast = reply.ok
    ? success(
        say(phrase("account_toast.verified")),
        say(phrase("account_toast.verified_lead", { email: reply.value.email })),
      )
    : failure(say(phrase("account_toast.not_verified")), reply.problem.detail);
  return redirectWithToast("/account", toast);
}
