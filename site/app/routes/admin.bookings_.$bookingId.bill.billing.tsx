import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { BillingFields } from "~/components/billing-fields.tsx";
import { DialogActions } from "~/components/dialog.tsx";
import { FormDialog } from "~/components/form-dialog.tsx";
import { SubmitButton } from "~/components/submit-button.tsx";
import { asFields } from "~/components/tick-fields.tsx";
import { saveBilling } from "~/server/booking-service/bills.server.ts";
import { submitOnBill } from "~/server/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/desk-booking.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadDeskBooking;
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  const toast = success("Billing Details Saved", "The invoice will carry them.");
  return submitOnBill(visit, (typed, id) => saveBilling(visit, `admin/bookings/${id}`, typed), toast);
}

export default function EditBilling(): ReactNode {
  const { billing, billingVersion } = useLoaderData<typeof loader>().booking;
  return (
    <FormDialog title="Billing Details" size="sm" values={asFields(billing)} version={billingVersion}>
      <BillingFields />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
