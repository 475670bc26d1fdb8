import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { BillingFields } from "~/components/billing-fields.tsx";
import { DialogActions } from "~/components/dialog.tsx";
import { FormDialog } from "~/components/form-dialog.tsx";
import { SubmitButton } from "~/components/submit-button.tsx";
import { asFields } from "~/components/tick-fields.tsx";
import { saveBilling } from "~/server/booking-service/bills.server.ts";
import { billPath } from "~/server/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/desk-booking.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { finishForm } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { routeId } from "~/server/route-id.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadDeskBooking;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  const id = routeId(visit, "bookingId");
  const typed = await readForm(visit.request);
  return finishForm(await saveBilling(visit, `admin/bookings/${id}`, typed), {
    next: { to: billPath(id), toast: success("Billing Details Saved", "The invoice will carry them.") },
    failed: "Nothing was changed.",
    typed,
  });
}

export default function EditBilling(): ReactNode {
  return (
    <FormDialog title="Billing Details" size="sm" values={asFields(useLoaderData<typeof loader>().booking.billing)}>
      <BillingFields />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
