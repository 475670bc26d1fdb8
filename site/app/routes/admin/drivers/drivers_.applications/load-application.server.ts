import type { Application } from "@drivesaathi/shared/api/schemas/application";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure } from "~/shell/toast-message.ts";

export async function loadApplication(visit: LoaderFunctionArgs): Promise<{ application: Application }> {
  await requireStaff(visit, "drivers:manage");
  const reply = await callService(visit, "showApplication", { id: routeNumber(visit, "applicationId") });
  // Either answer erases it, so a colleague may have been quicker.
  if (!reply.ok && reply.problem.status === 404)
    throw await redirectWithToast(
      withQuery("/admin/drivers/applications", visit.request),
      failure("Not Possible Now", reply.problem.detail),
    );
  return { application: orThrow(reply) };
}
