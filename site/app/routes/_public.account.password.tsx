import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { DialogActions } from "~/components/dialog.tsx";
import { FormDialog } from "~/components/form-dialog.tsx";
import { CurrentPasswordField, NewPasswordFields } from "~/components/password-fields.tsx";
import { SubmitButton } from "~/components/submit-button.tsx";
import { changePassword } from "~/server/booking-service/accounts.server.ts";
import { ifConfirmed } from "~/server/confirmed-password.server.ts";
import { type FormResponse, finishForm } from "~/server/finish-form.server.ts";
import { requireAccount } from "~/server/guards.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { sessionCookie } from "~/server/session-cookie.server.ts";
import { success } from "~/shell/toast-message.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const fields = await readForm(visit.request);
  const toast = success("Password Changed", "You have been logged out everywhere else.");
  return finishForm(await ifConfirmed(fields, () => changePassword(visit, fields)), {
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
