import { TRIP_TYPE_LABELS } from "@drivesaathi/shared/domain/tariff";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { submitOnCompany } from "./companies/company-page.server.ts";
import { loadAgreedTariff } from "./companies_.$companyId_.details/agreed-tariff.server.ts";

export const loader = loadAgreedTariff;
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  const ending = {
    tab: "/details",
    toast: success("Tariff Removed", "The change log has its prices."),
    failed: "The tariff was not removed.",
  };
  return submitOnCompany(visit, ending, (_, id) =>
    callService(visit, "removeCompanyTariff", { id, tripType: routeId(visit, "tripType") }),
  );
}

export default function RemoveAgreedTariff(): ReactNode {
  const { company, tariff } = useLoaderData<typeof loader>();
  const type = TRIP_TYPE_LABELS[tariff.tripType].toLowerCase();
  const discount = company.discountPercent > 0 ? `, less ${company.discountPercent}%` : "";
  return (
    <ConfirmDialog
      title={`Remove the agreed ${type} tariff?`}
      keepLabel="Cancel"
      confirmLabel="Remove Tariff"
      busyLabel="Removing..."
    >
      {`New ${type} trips of ${company.name} will have the usual prices${discount}. Bookings already made keep theirs.`}
    </ConfirmDialog>
  );
}
