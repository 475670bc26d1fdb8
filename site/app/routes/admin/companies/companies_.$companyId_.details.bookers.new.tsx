import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { useRootData } from "~/shell/root-data.ts";
import { success } from "~/shell/toast-message.ts";
import { submitOnCompany } from "./companies/company-page.server.ts";

export function action(visit: ActionFunctionArgs): FormResponse {
  const ending = {
    tab: "/details",
    toast: success("Booker Added", "They can book once a login has confirmed that email or number."),
    failed: "The booker was not added.",
  };
  return submitOnCompany(visit, ending, (input, id) => callService(visit, "addBooker", { id, input }));
}

export default function AddBooker(): ReactNode {
  const { texting } = useRootData().firm;
  return (
    <FormDialog title="Add Booker" size="sm">
      <p className="wide muted">They will see all of the company's trips and invoices, so check what you type.</p>
      <InputField wide name="name" label="Name" maxLength={MAX_LENGTH.name} autoComplete="off" required />
      <InputField
        wide
        name="email"
        label="Email"
        hint="They are mailed how to log in."
        type="email"
        autoComplete="off"
        required={!texting}
      />
      {texting && (
        <InputField
          wide
          name="phone"
          label="Or Mobile Number"
          hint="They log in with a code. No message goes now, so please tell them."
          type="tel"
          autoComplete="off"
        />
      )}
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Add Booker</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
