import { MAX_LENGTH } from "@drivesaathi/shared/limits";
import type { ActionFunctionArgs } from "@remix-run/node";
import type { ReactNode } from "react";
import { DialogActions } from "~/components/dialog.tsx";
import { InputField } from "~/components/field.tsx";
import { FormDialog } from "~/components/form-dialog.tsx";
import { SubmitButton } from "~/components/submit-button.tsx";
import { inviteColleague } from "~/server/booking-service/people.server.ts";
import { type FormResponse, finishForm } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { success } from "~/shell/toast-message.ts";

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  const typed = await readForm(visit.request);
  return finishForm(await inviteColleague(visit, typed), {
    next: { to: "/admin/staff", toast: success("Invitation Sent", "Their link works for a week.") },
    failed: "Nobody was invited.",
    typed,
  });
}

export default function InviteColleague(): ReactNode {
  return (
    <FormDialog title="Invite Colleague" size="sm">
      <InputField wide name="fullName" label="Full Name" autoComplete="off" maxLength={MAX_LENGTH.name} required />
      <InputField
        wide
        name="email"
        label="Email"
        type="email"
        autoComplete="off"
        hint="They get a link to choose their password."
        required
      />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Sending...">Send Invitation</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
