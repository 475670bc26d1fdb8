import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { CurrentPasswordField, NewPasswordFields } from "~/components/forms/password-fields.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { ifConfirmed } from "~/server/login/confirmed-password.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { sessionCookie } from "~/server/login/session-cookie.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const fields = await readForm(visit.request);
  const toast = success("Password Changed", "You have been logged out everywhere else.");
  return finishForm(await ifConfirmed(fields, () => callService(visit, "changePassword", { input: fields })), {
    next: async ({ token }) => ({ to: "/account", toast, cookies: [await sessionCookie(token)] }),
    failed: "Your password was not changed.",
  });
}

export default function ChangePassword(): ReactNode {
  return (
    <FormDialog title="Change Password" size="sm">
      <CurrentPasswordField />
      <NewPasswordFields label="New Password" />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Change Password</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
