import { Grid } from "@chakra-ui/react";
import type { Invoice } from "@drivesaathi/shared/api/schemas/invoice";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { parsePaise } from "@drivesaathi/shared/domain/parse-amount";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { type ReactNode, useContext } from "react";
import { AmountField } from "~/components/billing/money-forms.tsx";
import { monthName } from "~/components/finance/company-links.tsx";
import { FieldsFrom, FormStateContext } from "~/components/forms/field.tsx";
import type { FieldName } from "~/components/forms/field-name.ts";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { submitOnCompany } from "./companies/company-page.server.ts";
import { loadReceiptForm } from "./companies_.$companyId/invoices.server.ts";
import { ReceiptFields } from "./companies_.$companyId/receipt-fields.tsx";

export const loader = loadReceiptForm;
export const shouldRevalidate = keepPageOnOutage;

/** The fields of the invoices that were given an amount. Each is named by its invoice's id. */
function chosenIn(typed: Fields): string[] {
  return Object.keys(typed).filter((name) => /^invoice\d+$/.test(name) && typed[name]?.trim());
}

export function action(visit: ActionFunctionArgs): FormResponse {
  const ending = {
    toast: success("Payment Recorded", "It is on the statement."),
    failed: "The payment was not recorded.",
  };
  return submitOnCompany(visit, ending, (typed, id) => {
    const chosen = chosenIn(typed);
    return sendInPaise(typed, ["amount", "tds", ...chosen], (fields) => {
      const invoices = chosen.map((name) => ({
        id: Number(name.replace("invoice", "")),
        paise: Number(fields[`${name}Paise`]),
      }));
      return callService(visit, "recordReceipt", {
        id,
        input: {
          ...fields,
          balancePaise: Number(typed.balancePaise),
          invoices: chosen.length > 0 ? invoices : undefined,
        },
      });
    });
  });
}

function ChosenAmounts({ invoices }: { invoices: Invoice[] }): ReactNode {
  const { values = {}, fieldErrors } = useContext(FormStateContext);
  const chosen = chosenIn(values).filter((name) => invoices.some(({ id }) => name === `invoice${id}`));
  // The service faults the amounts as a whole, so the one that cannot be read is marked, or else the first.
  const marked = chosen.find((name) => "reason" in parsePaise(values[name]?.trim() ?? "")) ?? chosen[0];
  return (
    <details className="wide" open={chosen.length > 0}>
      <summary className="link">Choose the amount for each invoice</summary>
      <Grid gap="4" mt="2" gridTemplateColumns={{ md: "1fr 1fr" }}>
        <p className="wide muted">
          Include the TDS in each. Together they must come to the amount received and the TDS.
        </p>
        <FieldsFrom
          values={values}
          fieldErrors={marked && fieldErrors?.invoices ? { [marked]: fieldErrors.invoices } : {}}
        >
          {invoices.map(({ id, number, month, balancePaise }) => (
            <AmountField
              key={id}
              name={`invoice${id}` as FieldName}
              label={number}
              hint={`${monthName(month)}, ${formatRupees(balancePaise)} due.`}
            />
          ))}
        </FieldsFrom>
      </Grid>
    </details>
  );
}

export default function RecordPayment(): ReactNode {
  const { company, open, today } = useLoaderData<typeof loader>();
  const unpaid = open.filter(({ balancePaise }) => balancePaise > 0);
  const duePaise = Math.max(0, company.balancePaise);
  const order = unpaid.length < open.length ? "What was overpaid is used up too, and the" : "The";
  return (
    <FormDialog title="Record Payment" values={{ method: "bank", receivedOn: today }}>
      <p className="wide">
        {`${company.name} owes ${duePaise > 0 ? formatRupees(duePaise) : "nothing"}.`}
        {open.length > 1 && ` ${order} oldest invoices are settled first, unless you choose below.`}
      </p>
      <AmountField label="Amount Received" hint="What reached you, after any TDS." />
      <AmountField name="tds" label="TDS" hint="What they kept back as tax, if any." />
      <ReceiptFields dayLabel="Received On" />
      {open.length > 1 && <ChosenAmounts invoices={unpaid} />}
      <DialogActions closeLabel="Cancel">
        {unpaid.length > 0 && <SubmitButton busyLabel="Saving...">Record Payment</SubmitButton>}
      </DialogActions>
    </FormDialog>
  );
}
