import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CodeField } from "~/components/forms/code-field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { CurrentPasswordField } from "~/components/forms/password-fields.tsx";
import { DANGER, SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { clearDraft } from "~/server/forms/draft-cookies.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { say } from "~/server/language.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { codeSentToast, sendCode } from "~/server/login/send-code.server.ts";
import { clearSessionCookie } from "~/server/login/session-cookie.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";
import { useSay } from "~/shell/use-say.ts";

/** `phone` is set for an account that has no password, and so is closed by a code. */
export async function loader(visit: LoaderFunctionArgs): Promise<{ phone: string | null; isSent: boolean }> {
  const { email, provedPhone } = await requireAccount(visit);
  return {
    phone: email ? null : provedPhone,
    isSent: readQuery(visit.request).step === "code",
  };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const { provedPhone } = await requireAccount(visit);
  const input = await readForm(visit.request);
  const failed = say(phrase("account_toast.not_closed"));
  if (input.intent === "code") {
    const next = { to: "/account/close?step=code", toast: codeSentToast() };
    return finishForm(await sendCode(visit, provedPhone), { next, failed });
  }
  const toast = success(say(phrase("account_toast.closed")), say(phrase("account_toast.closed_lead")));
  return finishForm(await callService(visit, "closeAccount", { input }), {
    next: { to: "/", toast, cookies: [await clearSessionCookie(), ...(await clearDraft())] },
    failed,
  });
}

export default function CloseAccount(): ReactNode {
  const { phone, isSent } = useLoaderData<typeof loader>();
  const say = useSay();
  return (
    <FormDialog title={say(phrase("account.close_title"))} size="sm">
      <Notice tone="danger">{say(phrase("account.close_warning"))}</Notice>
      <p className="wide">{say(phrase("account.close_settle"))}</p>
      <p className="wide">{say(phrase("account.close_erases"))}</p>
      {phone && <p className="wide">{say(phrase(isSent ? "phone.code_lead" : "phone.close_lead", { phone }))}</p>}
      {phone ? isSent && <CodeField /> : <CurrentPasswordField />}
      <DialogActions closeLabel={say(phrase("account.keep"))}>
        {(!phone || isSent) && (
          <SubmitButton busyLabel={say(phrase("account.closing"))} {...DANGER}>
            {say(phrase("account.close"))}
          </SubmitButton>
        )}
        {phone && (
          <SubmitButton value="code" variant={isSent ? "ghost" : "solid"} busyLabel={say(phrase("phone.sending"))}>
            {say(phrase(isSent ? "phone.again" : "phone.send"))}
          </SubmitButton>
        )}
      </DialogActions>
    </FormDialog>
  );
}
