import type { LoaderFunctionArgs } from "@remix-run/node";
import { attachment } from "~/server/attachment.server.ts";
import { fetchPersonalData } from "~/server/booking-service/accounts.server.ts";
import { listQueriesFrom } from "~/server/cms/contact-queries.server.ts";
import { redirectWithToast } from "~/server/flash.server.ts";
import { requireAccount } from "~/server/guards.server.ts";
import { UNAVAILABLE } from "~/server/reply.server.ts";
import { failure } from "~/shell/toast-message.ts";

/** All or nothing: a file that silently lacked the messages would not be all their data. */
export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const { email, emailVerified } = await requireAccount(visit);
  const [data, queries] = await Promise.all([
    fetchPersonalData(visit),
    emailVerified ? listQueriesFrom(email) : undefined,
  ]);
  if (!data.ok || (queries && !queries.ok))
    return redirectWithToast("/account", failure("Download Failed", UNAVAILABLE.detail));
  const file = JSON.stringify({ ...data.value, contactQueries: queries?.value ?? [] }, null, 2);
  return new Response(file, {
    headers: { "Content-Type": "application/json; charset=utf-8", ...attachment("my-data.json") },
  });
}
