import { phrase } from "@drivesaathi/shared/i18n/phrase";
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
import { say } from "~/server/language.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";
import { useSay } from "~/shell/use-say.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const typed = await readForm(visit.request);
  const onItsWay = success(
    say(phrase("account_toast.check_new")),
    say(phrase("account_toast.check_new_lead", { email: typed.email ?? "" })),
  );
  return finishForm(await callService(visit, "requestEmailChange", { input: typed }), {
    next: { to: "/account", toast: await ifMailGoes(visit, onItsWay) },
    failed: say(phrase("account_toast.no_link")),
    typed,
  });
}

export default function ChangeEmail(): ReactNode {
  const say = useSay();
  return (
    <FormDialog title={say(phrase("account.change_email"))} size="sm">
      <InputField
        wide
        name="email"
        label={say(phrase("account.new_email"))}
        type="email"
        autoComplete="email"
        hint={say(phrase("account.new_email_hint"))}
        required
      />
      <CurrentPasswordField />
      <DialogActions closeLabel={say(phrase("common.cancel"))}>
        <SubmitButton busyLabel={say(phrase("phone.sending"))}>{say(phrase("account.send_link"))}</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
