import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CustomerFields } from "~/components/customers/customer-fields.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { asFields } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { customerPath, loadCustomer } from "~/server/customers/customer-page.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = loadCustomer;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "customers:manage");
  const typed = await readForm(visit.request);
  return finishForm(await callService(visit, "editCustomer", { id: routeNumber(visit, "customerId"), input: typed }), {
    next: {
      to: customerPath(visit),
      toast: success("Customer Saved", "Bookings already made keep their own details."),
    },
    failed: "The customer was not saved.",
    typed,
  });
}

export default function EditCustomer(): ReactNode {
  const { name, email, city, address, car, gearbox, vehicleType, notes, phone, login, version } =
    useLoaderData<typeof loader>().customer;
  return (
    <FormDialog
      title={`Edit ${phone}`}
      values={asFields({ name, email, city, address, car, gearbox, vehicleType, notes })}
      version={version}
    >
      <CustomerFields emailHint={login ? "Changing it parts this number from its login." : undefined} />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save Customer</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
