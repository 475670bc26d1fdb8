import type { Invoice } from "@drivesaathi/shared/api/schemas/invoice";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ActionFunctionArgs, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyPath, monthName } from "~/components/finance/company-links.tsx";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { DANGER, SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { submitOnCompany } from "./companies/company-page.server.ts";
import { countOf } from "./companies/company-words.tsx";
import { loadInvoices } from "./companies_.$companyId/invoices.server.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ invoice: Invoice; email: string | null }> {
  const { company, invoices } = await loadInvoices(visit);
  const invoice = invoices.items.find(({ id }) => id === routeNumber(visit, "invoiceId"));
  if (!invoice || invoice.withdrawn) throw redirect(companyPath(company.id));
  return { invoice, email: company.email };
}

export function action(visit: ActionFunctionArgs): FormResponse {
  const ending = {
    toast: success("Invoice Withdrawn", "It is cancelled in full. The statement has any credit note."),
    failed: "The invoice was not withdrawn.",
  };
  return submitOnCompany(visit, ending, (input, id) =>
    callService(visit, "withdrawInvoice", { id, partId: routeNumber(visit, "invoiceId"), input }),
  );
}

export default function WithdrawInvoice(): ReactNode {
  const { invoice, email } = useLoaderData<typeof loader>();
  const { number, month, trips, billedPaise } = invoice;
  return (
    <FormDialog title="Withdraw this invoice?" size="sm">
      <b className="wide">{`${number}: ${monthName(month)}, ${countOf(trips, "trip")}, ${formatRupees(billedPaise)}`}</b>
      <p className="wide">
        {billedPaise > 0 && `A credit note cancels it in full${email ? `, and is mailed to ${email}` : ""}. `}
        Its trips then wait for a new invoice, with a new number. This cannot be undone.
      </p>
      <p className="wide muted">To correct one trip's amount, change that trip's bill instead, which brings a note.</p>
      <InputField
        wide
        name="reason"
        label="Reason (optional)"
        hint="It is printed on the credit note."
        maxLength={MAX_LENGTH.name}
      />
      <DialogActions closeLabel="Keep It">
        <SubmitButton busyLabel="Withdrawing..." {...DANGER}>
          Withdraw Invoice
        </SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
