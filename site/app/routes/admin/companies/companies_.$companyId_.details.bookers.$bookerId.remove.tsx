import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyPath } from "~/components/finance/company-links.tsx";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { loadCompany, submitOnCompany } from "./companies/company-page.server.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ name: string }> {
  const { company } = await loadCompany(visit);
  const booker = company.bookers.find(({ id }) => id === routeNumber(visit, "bookerId"));
  if (!booker) throw redirect(`${companyPath(company.id)}/details`);
  return { name: booker.name };
}

export function action(visit: ActionFunctionArgs): FormResponse {
  const ending = {
    tab: "/details",
    toast: success("Booker Removed", "They can no longer book for the company."),
    failed: "The booker was not removed.",
  };
  return submitOnCompany(visit, ending, (_, id) =>
    callService(visit, "removeBooker", { id, partId: routeNumber(visit, "bookerId") }),
  );
}

export default function RemoveBooker(): ReactNode {
  return (
    <ConfirmDialog
      title={`Remove ${useLoaderData<typeof loader>().name}?`}
      keepLabel="Cancel"
      confirmLabel="Remove Booker"
      busyLabel="Removing..."
    >
      They can no longer book for the company, or see its invoices. Trips that they booked go ahead, on its account.
    </ConfirmDialog>
  );
}
