import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { CustomerFields } from "~/components/customers/customer-fields.tsx";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";
import { useStaff } from "~/shell/use-staff.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "customers:manage");
  const typed = await readForm(visit.request);
  return finishForm(await callService(visit, "addCustomer", { input: typed }), {
    next: ({ id }) => ({
      to: `/admin/customers/${id}`,
      toast: success("Customer Added", "Their number now finds them."),
    }),
    failed: "The customer was not added.",
    typed,
  });
}

export default function AddCustomer(): ReactNode {
  return (
    <FormDialog title="Add Customer" values={{ city: useStaff().cities?.[0] }}>
      <InputField wide name="phone" label="Mobile Number" type="tel" autoComplete="off" required />
      <CustomerFields />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Add Customer</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
