import { formatRupees, toRupeeField } from "@drivesaathi/shared/domain/money";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AmountField } from "~/components/billing/money-forms.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { submitOnCompany } from "./companies/company-page.server.ts";
import { loadReceiptForm } from "./companies_.$companyId/invoices.server.ts";
import { ReceiptFields } from "./companies_.$companyId/receipt-fields.tsx";

export const loader = loadReceiptForm;
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  const ending = {
    toast: success("Refund Recorded", "It is on the statement."),
    failed: "The refund was not recorded.",
  };
  return submitOnCompany(visit, ending, (typed, id) =>
    sendInPaise(typed, ["amount"], (fields) =>
      callService(visit, "refundCompany", { id, input: { ...fields, balancePaise: Number(typed.balancePaise) } }),
    ),
  );
}

export default function RecordRefund(): ReactNode {
  const { company, open, today } = useLoaderData<typeof loader>();
  const overpaidPaise = open.reduce((sum, { balancePaise }) => sum + Math.max(0, -balancePaise), 0);
  return (
    <FormDialog
      title="Record Refund"
      values={{ amount: toRupeeField(overpaidPaise), method: "bank", receivedOn: today }}
    >
      <p className="wide">
        {overpaidPaise > 0
          ? `${company.name} has overpaid ${formatRupees(overpaidPaise)}. Record this once you have sent it back. Otherwise it is used up with their next payment.`
          : `${company.name} has overpaid nothing.`}
      </p>
      <div className="wide">
        <AmountField />
      </div>
      <ReceiptFields dayLabel="Sent On" />
      <DialogActions closeLabel="Cancel">
        {overpaidPaise > 0 && <SubmitButton busyLabel="Saving...">Record Refund</SubmitButton>}
      </DialogActions>
    </FormDialog>
  );
}
