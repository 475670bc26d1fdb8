import type { LoaderFunctionArgs } from "@remix-run/node";
import { customerPath } from "~/server/customers/customer-page.server.ts";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { jsonDownload } from "~/server/http/attachment.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure } from "~/shell/toast-message.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit, "customers:manage");
  const id = routeNumber(visit, "customerId");
  const data = await callService(visit, "exportCustomerData", { id });
  if (!data.ok) return redirectWithToast(customerPath(visit), failure("Download Failed", data.problem.detail));
  return jsonDownload(`customer-${id}.json`, data.value);
}
