import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { wantsPage } from "~/server/forms/unsent-form.server.ts";
import { attachment } from "~/server/http/attachment.server.ts";
import { listQuery, withQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayFile } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit, "bookings:read");
  const { request } = visit;
  const reply = await relayFile(visit, "exportBookings", { input: listQuery(request) }, attachment("bookings.csv"));
  // A person is shown the filter that was refused, beside its field. A program gets the refusal itself.
  if (!reply.ok && reply.problem.fieldErrors && wantsPage(request))
    return redirect(withQuery("/admin/bookings", request));
  return orThrow(reply);
}
