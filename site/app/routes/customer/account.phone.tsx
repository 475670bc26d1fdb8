import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CodeField, NumberField } from "~/components/forms/code-field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { CurrentPasswordField } from "~/components/forms/password-fields.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { TickField } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { say } from "~/server/language.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { codeSentToast, numberAwaitingCode, sendCode } from "~/server/login/send-code.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";
import { useSay } from "~/shell/use-say.ts";

interface View {
  /** Set once a code has been sent to it. */
  sentTo?: string;
  suggested: string;
  hasPassword: boolean;
}

export async function loader(visit: LoaderFunctionArgs): Promise<View> {
  const { email, phone, provedPhone } = await requireAccount(visit);
  const sentTo = readQuery(visit.request).step === "code" ? await numberAwaitingCode(visit.request) : undefined;
  return { sentTo, suggested: provedPhone ? "" : (phone ?? ""), hasPassword: email !== "" };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const typed = await readForm(visit.request);
  const failed = say(phrase("phone.not_saved"));
  if (typed.code === undefined || typed.intent === "again") {
    return finishForm(await sendCode(visit, typed.phone), {
      next: (cookie) => ({ to: "/account/phone?step=code", toast: codeSentToast(), cookies: [cookie] }),
      failed,
      typed,
    });
  }
  const toast = success(say(phrase("phone.saved")), say(phrase("phone.proved", { phone: typed.phone ?? "" })));
  return finishForm(await callService(visit, "provePhone", { input: typed }), {
    next: { to: "/account", toast },
    failed,
    typed,
  });
}

export default function ProveNumber(): ReactNode {
  const { sentTo, suggested, hasPassword } = useLoaderData<typeof loader>();
  const say = useSay();
  return (
    <FormDialog
      title={say(phrase(sentTo ? "phone.code_title" : "phone.title"))}
      size="sm"
      values={{ phone: suggested, wantsTexts: "true" }}
    >
      {sentTo ? (
        <>
          <p className="wide">{say(phrase("phone.code_lead", { phone: sentTo }))}</p>
          <input type="hidden" name="phone" value={sentTo} />
          <CodeField />
          {hasPassword && <CurrentPasswordField />}
          <TickField name="wantsTexts" label={say(phrase("phone.wants_texts"))} />
        </>
      ) : (
        <NumberField />
      )}
      <DialogActions closeLabel={say(phrase("phone.cancel"))}>
        <SubmitButton busyLabel={say(phrase(sentTo ? "phone.checking" : "phone.sending"))}>
          {say(phrase(sentTo ? "phone.go_on" : "phone.send"))}
        </SubmitButton>
        {sentTo && (
          <SubmitButton value="again" variant="ghost" busyLabel={say(phrase("phone.sending"))}>
            {say(phrase("phone.again"))}
          </SubmitButton>
        )}
      </DialogActions>
    </FormDialog>
  );
}
