import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { listQueriesFrom } from "~/server/cms/contact-queries.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { jsonDownload } from "~/server/http/attachment.server.ts";
import { say } from "~/server/language.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure } from "~/shell/toast-message.ts";

/** All or nothing: a file that silently lacked the messages would not be all their data. */
export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const { email, emailVerified } = await requireAccount(visit);
  const [data, queries] = await Promise.all([
    callService(visit, "exportPersonalData"),
    emailVerified ? listQueriesFrom(email) : undefined,
  ]);
  if (!data.ok || (queries && !queries.ok))
    return redirectWithToast("/account", failure(say(phrase("account_toast.no_download")), say(phrase("unavailable"))));
  return jsonDownload("my-data.json", { ...data.value, contactQueries: queries?.value ?? [] });
}
