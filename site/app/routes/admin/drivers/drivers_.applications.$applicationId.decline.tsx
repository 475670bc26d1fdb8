import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { loadApplication } from "./drivers_.applications/load-application.server.ts";

export const loader = loadApplication;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "drivers:manage");
  return finishForm(await callService(visit, "declineApplication", { id: routeNumber(visit, "applicationId") }), {
    next: {
      to: withQuery("/admin/drivers/applications", visit.request),
      toast: success("Application Declined", "It has been erased, with its pictures."),
    },
    failed: "Nothing was changed.",
  });
}

export default function DeclineApplication(): ReactNode {
  const { name, phone } = useLoaderData<typeof loader>().application;
  return (
    <ConfirmDialog
      title={`Decline ${name}?`}
      keepLabel="Not Now"
      confirmLabel="Decline and Erase"
      busyLabel="Erasing..."
    >
      Their details, photo and licence are erased, and this cannot be undone. They are sent nothing, so if you want to
      tell them, call {phoneLink(phone)} first.
    </ConfirmDialog>
  );
}
