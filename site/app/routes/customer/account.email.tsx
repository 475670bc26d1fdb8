import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { CurrentPasswordField } from "~/components/forms/password-fields.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { ifMailGoes } from "~/server/forms/mail-toast.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const typed = await readForm(visit.request);
  const onItsWay = success("Check Your New Mail", `Your email changes when you open the link sent to ${typed.email}.`);
  return finishForm(await callService(visit, "requestEmailChange", { input: typed }), {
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
