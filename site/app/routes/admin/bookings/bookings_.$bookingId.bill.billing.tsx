import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { BillingFields } from "~/components/billing/billing-fields.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { asFields } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { submitOnBill } from "~/server/bookings/desk-bill.server.ts";
import { deskBookingLoader } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = deskBookingLoader("bills:close");
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  const toast = success("Billing Details Saved", "The invoice will carry them.");
  return submitOnBill(
    visit,
    "bills:close",
    (typed, id) => callService(visit, "saveBilling", { bookingId: id, input: typed }),
    toast,
  );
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
