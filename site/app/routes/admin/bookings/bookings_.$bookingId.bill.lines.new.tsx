import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AmountField, RequestKey } from "~/components/billing/money-forms.tsx";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { submitBillStep, TELL_CUSTOMER } from "~/server/bookings/desk-bill.server.ts";
import { deskBookingLoader } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = deskBookingLoader("bills:close");
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitBillStep(visit, { step: "addCharge", amounts: ["amount"], toast: success("Line Added", TELL_CUSTOMER) });
}

export default function AddLine(): ReactNode {
  const { requestKey } = useLoaderData<typeof loader>();
  return (
    <FormDialog title="Add a Line">
      <p className="wide muted">
        It is taxed like the fare, and the driver has their share of it. Tolls and parking go under Edit Trip instead.
      </p>
      <RequestKey value={requestKey} />
      <InputField
        name="label"
        label="What It Is For"
        hint="The customer sees this on the bill."
        maxLength={MAX_LENGTH.billLine}
        required
      />
      <AmountField hint="Including tax." />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Add Line</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
