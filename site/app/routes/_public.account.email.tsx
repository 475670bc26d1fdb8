import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { DialogActions } from "~/components/dialog.tsx";
import { InputField } from "~/components/field.tsx";
import { FormDialog } from "~/components/form-dialog.tsx";
import { CurrentPasswordField } from "~/components/password-fields.tsx";
import { SubmitButton } from "~/components/submit-button.tsx";
import { requestEmailChange } from "~/server/booking-service/accounts.server.ts";
import { type FormResponse, finishForm } from "~/server/finish-form.server.ts";
import { requireAccount } from "~/server/guards.server.ts";
import { ifMailGoes } from "~/server/mail-toast.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { success } from "~/shell/toast-message.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const typed = await readForm(visit.request);
  const onItsWay = success("Check Your New Mail", `Your email changes when you open the link sent to ${typed.email}.`);
  return finishForm(await requestEmailChange(visit, typed), {
    next: { to: "/account", toast: await ifMailGoes(visit, onItsWay) },
    failed: "No link was sent.",
    typed,
  });
}

export default function ChangeEmail(): ReactNode {
  return (
    <FormDialog title="Change Email" size="sm">
      <InputField
        wide
        name="email"
        label="New Email"
        type="email"
        autoComplete="email"
        hint="We mail a link there. Until you open it, you login with your present address."
        required
      />
      <CurrentPasswordField />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Sending...">Send Link</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
