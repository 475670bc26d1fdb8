import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { CurrentPasswordField, NewPasswordFields } from "~/components/forms/password-fields.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { say } from "~/server/language.server.ts";
import { ifConfirmed } from "~/server/login/confirmed-password.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { sessionCookie } from "~/server/login/session-cookie.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";
import { useSay } from "~/shell/use-say.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const fields = await readForm(visit.request);
  const toast = success(
    say(phrase("account_toast.password_changed")),
    say(phrase("account_toast.password_changed_lead")),
  );
  return finishForm(await ifConfirmed(fields, () => callService(visit, "changePassword", { input: fields })), {
    next: async ({ token }) => ({ to: "/account", toast, cookies: [await sessionCookie(token)] }),
    failed: say(phrase("account_toast.password_not_changed")),
  });
}

export default function ChangePassword(): ReactNode {
  const say = useSay();
  return (
    <FormDialog title={say(phrase("account.change_password"))} size="sm">
      <CurrentPasswordField />
      <NewPasswordFields label={say(phrase("password.new"))} />
      <DialogActions closeLabel={say(phrase("common.cancel"))}>
        <SubmitButton busyLabel={say(phrase("common.saving"))}>{say(phrase("account.change_password"))}</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
