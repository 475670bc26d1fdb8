import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { RoleFields, withCitiesOfDispatcher } from "~/components/staff/role-fields.tsx";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { ifMailGoes } from "~/server/forms/mail-toast.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";
import { failure, success } from "~/shell/toast-message.ts";

const BY_HAND = "is written as a file in the mail folder of the data directory, for you to pass on.";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ cities: string[] }> {
  await requireStaff(visit, "staff:manage");
  return { cities: orThrow(await currentDriverSummary(visit)).cities };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "staff:manage");
  const typed = await readForm(visit.request);
  const toast = await ifMailGoes(
    visit,
    success("Invitation Sent", "Their link works for a week."),
    failure("Invitation Not Mailed", `No mail server is set up. It ${BY_HAND}`),
  );
  return finishForm(await callService(visit, "inviteColleague", { input: withCitiesOfDispatcher(typed) }), {
    next: { to: "/admin/staff", toast },
    failed: "Nobody was invited.",
    typed,
  });
}

export default function InviteColleague(): ReactNode {
  const { cities } = useLoaderData<typeof loader>();
  const { mailServer } = useRootData().firm;
  return (
    <FormDialog title="Invite Colleague" size="sm" values={{ staffRole: "owner" }}>
      {!mailServer && <Notice tone="warning">{`No mail server is set up, so the invitation ${BY_HAND}`}</Notice>}
      <InputField wide name="fullName" label="Full Name" autoComplete="off" maxLength={MAX_LENGTH.name} required />
      <InputField
        wide
        name="email"
        label="Email"
        type="email"
        autoComplete="off"
        hint="They get a link to choose their password. It replaces any earlier invitation, and its role."
        required
      />
      <RoleFields cities={cities} />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Sending...">Send Invitation</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
