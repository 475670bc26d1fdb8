import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { CurrentPasswordField } from "~/components/forms/password-fields.tsx";
import { DANGER, SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { clearDraft } from "~/server/forms/draft-cookies.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { clearSessionCookie } from "~/server/login/session-cookie.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { success } from "~/shell/toast-message.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const toast = success("Account Closed", "Your personal details have been erased.");
  return finishForm(await callService(visit, "closeAccount", { input: await readForm(visit.request) }), {
    next: { to: "/", toast, cookies: [await clearSessionCookie(), ...(await clearDraft())] },
    failed: "Your account was not closed.",
  });
}

export default function CloseAccount(): ReactNode {
  return (
    <FormDialog title="Close your account?" size="sm">
      <Notice tone="danger">This cannot be undone, and any trips still to come are cancelled.</Notice>
      <p className="wide">Every bill and refund has to be settled first. Cancel any trip that you have paid for.</p>
      <p className="wide">
        We erase your name, contact details, places and comments, and messages sent to us from your verified email. Our
        books keep only each booking's driver, times and money, and the invoices and receipts already issued.
      </p>
      <CurrentPasswordField />
      <DialogActions closeLabel="Keep Account">
        <SubmitButton busyLabel="Closing..." {...DANGER}>
          Close My Account
        </SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
