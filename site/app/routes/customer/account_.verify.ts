import type { LoaderFunctionArgs } from "@remix-run/node";
import { redirectWithToast } from "~/server/forms/flash.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";

/** A GET may do this because it needs the session too, which a mail scanner that follows links does not have. */
export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireAccount(visit);
  const reply = await callService(visit, "verifyEmail", { input: { token: readQuery(visit.request).token ?? "" } });
  const toast = reply.ok
    ? success(
        "Email Verified",
        `Your account uses ${reply.value.email}. Any bookings that you made with it by phone are under My Bookings.`,
      )
    : failure("Not Verified", reply.problem.detail);
  return redirectWithToast("/account", toast);
}
