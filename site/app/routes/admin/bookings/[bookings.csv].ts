import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { wantsPage } from "~/server/forms/unsent-form.server.ts";
import { listQuery, withQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayBookingsCsv } from "~/server/service/desk.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit);
  const { request } = visit;
  const reply = await relayBookingsCsv(visit, listQuery(request));
  // A person is shown the filter that was refused, beside its field. A program gets the refusal itself.
  if (!reply.ok && reply.problem.fieldErrors && wantsPage(request))
    return redirect(withQuery("/admin/bookings", request));
  return orThrow(reply);
}
