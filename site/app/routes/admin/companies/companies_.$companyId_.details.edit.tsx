import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { CompanyDialog } from "./companies/company-dialog.tsx";
import { loadCompany, sendDetails, submitOnCompany } from "./companies/company-page.server.ts";

export const loader = loadCompany;
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  const ending = {
    tab: "/details",
    toast: success("Details Saved", "Booked trips keep their prices, and issued invoices stay as they are."),
    failed: "The details were not saved.",
  };
  return submitOnCompany(visit, ending, (typed, id) =>
    sendDetails(typed, (input) => callService(visit, "updateCompany", { id, input })),
  );
}

export default function EditCompany(): ReactNode {
  return <CompanyDialog company={useLoaderData<typeof loader>().company} />;
}
