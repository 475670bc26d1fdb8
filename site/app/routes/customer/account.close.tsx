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
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { codeSentToast, sendCode } from "~/server/login/send-code.server.ts";
import { clearSessionCookie } from "~/server/login/session-cookie.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

/** `phone` is set for an account that has no password, and so is closed by a code. */
export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ phone: string | null; isSent: boolean } & PageMessages> {
  const { email, provedPhone } = await requireAccount(visit);
  return {
    phone: email ? null : provedPhone,
    isSent: readQuery(visit.request).step === "code",
    ...pageMessages("phone"),
  };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const { provedPhone } = await requireAccount(visit);
  const input = await readForm(visit.request);
  const failed = "Your account was not closed.";
  if (input.intent === "code") {
    const next = { to: "/account/close?step=code", toast: codeSentToast() };
    return finishForm(await sendCode(visit, provedPhone), { next, failed });
  }
  const toast = success("Account Closed", "Your personal details have been erased.");
  return finishForm(await callService(visit, "closeAccount", { input }), {
    next: { to: "/", toast, cookies: [await clearSessionCookie(), ...(await clearDraft())] },
    failed,
  });
}

export default function CloseAccount(): ReactNode {
  const { phone, isSent } = useLoaderData<typeof loader>();
  const say = useSay();
  return (
    <FormDialog title="Close your account?" size="sm">
      <Notice tone="danger">This cannot be undone, and any trips still to come are cancelled.</Notice>
      <p className="wide">Every bill and refund has to be settled first. Cancel any trip that you have paid for.</p>
      <p className="wide">
        We erase your name, contact details, places and comments, and messages sent to us from your verified email. Our
        books keep only each booking's driver, times and money, and the invoices and receipts already issued.
      </p>
      {phone && <p className="wide">{say(phrase(isSent ? "phone.code_lead" : "phone.close_lead", { phone }))}</p>}
      {phone ? isSent && <CodeField /> : <CurrentPasswordField />}
      <DialogActions closeLabel="Keep Account">
        {(!phone || isSent) && (
          <SubmitButton busyLabel="Closing..." {...DANGER}>
            Close My Account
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
