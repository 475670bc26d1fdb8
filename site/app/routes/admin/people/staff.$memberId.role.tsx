import type { RoleOutcome, StaffMember } from "@drivesaathi/shared/api/schemas/staff";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { asFields } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { RoleFields, withCitiesOfDispatcher } from "~/components/staff/role-fields.tsx";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure, success, type ToastMessage } from "~/shell/toast-message.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ member: StaffMember; cities: string[]; isSelf: boolean }> {
  const own = await requireStaff(visit, "staff:manage");
  const member = orThrow(await callService(visit, "showColleague", { id: routeId(visit, "memberId") }));
  const { cities } = orThrow(await currentDriverSummary(visit));
  const theirs = member.cities ?? [];
  const others = cities.filter((city) => !theirs.some((each) => foldForSearch(each) === foldForSearch(city)));
  return { member, cities: [...theirs, ...others].sort(), isSelf: member.id === own.id };
}

const TOASTS: Record<RoleOutcome["strapi"], ToastMessage> = {
  unchanged: success("Role Saved", "It holds from now."),
  changed: success("Role Saved", "It holds from now, in Strapi too."),
  at_next_login: success(
    "Role Saved",
    "It holds here from now. Strapi opens to them once they have logged in here again.",
  ),
  waiting: failure(
    "Not Yet Changed in Strapi",
    "It holds here from now. Strapi has not answered, and will follow as soon as it does.",
  ),
};

export async function action(visit: ActionFunctionArgs): FormResponse {
  const own = await requireStaff(visit, "staff:manage");
  const id = routeId(visit, "memberId");
  const typed = await readForm(visit.request);
  const hasSteppedDown = id === own.id && typed.staffRole !== "owner";
  return finishForm(await callService(visit, "changeRole", { id, input: withCitiesOfDispatcher(typed) }), {
    next: ({ strapi }) => ({ to: hasSteppedDown ? "/admin/dashboard" : "/admin/staff", toast: TOASTS[strapi] }),
    failed: "The role was not changed.",
    typed,
  });
}

export default function ChangeRole(): ReactNode {
  const { member, cities, isSelf } = useLoaderData<typeof loader>();
  const { fullName, staffRole, version } = member;
  return (
    <FormDialog
      title={isSelf ? "Your Role" : `Role of ${fullName}`}
      size="sm"
      values={asFields({ staffRole, cities: member.cities })}
      version={version}
    >
      {isSelf && (
        <Notice tone="warning">Once you stop being an owner, only another owner can make you one again.</Notice>
      )}
      <RoleFields cities={cities} />
      {staffRole === "owner" && (
        <p className="wide muted">
          With any other role, the invitations that they sent end, and so do Strapi logins and tokens that they made.
        </p>
      )}
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save Role</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
