import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { loadDriver } from "~/routes/admin/drivers/drivers/load-driver.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadDriver;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "drivers:manage");
  const driverId = routeNumber(visit, "driverId");
  return finishForm(await callService(visit, "replaceDriverLink", { driverId, input: await readForm(visit.request) }), {
    next: {
      to: withQuery(`/admin/drivers/${driverId}/page`, visit.request),
      toast: success("Link Replaced", "The old links have stopped working. Send the driver this one."),
    },
    failed: "The link was not replaced.",
  });
}

export default function ReplaceLink(): ReactNode {
  const { name, linkVersion } = useLoaderData<typeof loader>().driver;
  return (
    <ConfirmDialog
      title={`Replace ${name}'s link?`}
      keepLabel="Keep Link"
      confirmLabel="Replace Link"
      busyLabel="Replacing..."
    >
      <input type="hidden" name="linkVersion" value={linkVersion} />
      Do this if their phone is lost, or someone else has the link. It stops working at once, and so do the links of
      their present jobs. You then send them the new one, which leads to those jobs.
    </ConfirmDialog>
  );
}
