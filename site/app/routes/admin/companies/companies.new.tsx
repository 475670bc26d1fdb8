import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { companyPath } from "~/components/finance/company-links.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";
import { CompanyDialog } from "./companies/company-dialog.tsx";
import { sendDetails } from "./companies/company-page.server.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "finance:manage");
  const typed = await readForm(visit.request);
  return finishForm(await sendDetails(typed, (input) => callService(visit, "addCompany", { input })), {
    next: ({ id }) => ({
      to: `${companyPath(id)}/details`,
      toast: success("Company Added", "Trips can now be booked on its account."),
    }),
    failed: "The company was not added.",
    typed,
  });
}

export default function AddCompany(): ReactNode {
  return <CompanyDialog />;
}
