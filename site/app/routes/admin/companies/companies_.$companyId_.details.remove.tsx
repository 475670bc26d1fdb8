import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { loadCompany } from "./companies/company-page.server.ts";

export const loader = loadCompany;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "finance:manage");
  return finishForm(await callService(visit, "removeCompany", { id: routeNumber(visit, "companyId") }), {
    next: { to: "/admin/companies", toast: success("Company Removed", "Nobody can book on its account any more.") },
    failed: "The company was not removed.",
  });
}

export default function RemoveCompany(): ReactNode {
  const { name } = useLoaderData<typeof loader>().company;
  return (
    <ConfirmDialog title={`Remove ${name}?`} keepLabel="Cancel" confirmLabel="Remove Company" busyLabel="Removing...">
      Its terms, agreed tariffs and list of bookers go with it. The bookers keep their own logins.
    </ConfirmDialog>
  );
}
