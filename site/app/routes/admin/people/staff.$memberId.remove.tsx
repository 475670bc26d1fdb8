import type { Removal, StaffMember } from "@drivesaathi/shared/api/schemas/staff";
import { can } from "@drivesaathi/shared/domain/permissions";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useOutletContext, useParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { ConfirmDialog } from "~/components/forms/confirm-dialog.tsx";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success, type ToastMessage } from "~/shell/toast-message.ts";

const TOASTS: Record<Removal["outcome"], ToastMessage> = {
  withdrawn: success("Invitation Withdrawn", "Their link no longer works."),
  removed: success("Colleague Removed", "Their access has ended."),
  strapi_waiting: failure(
    "Not Yet Removed from Strapi",
    "They are out of this admin. Strapi has not answered, and will shut them out as soon as it does.",
  ),
  no_strapi_login: failure(
    "No Strapi Login Found",
    "They are out of this admin. Check that none of the other ways into Strapi is theirs.",
  ),
};

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "staff:manage");
  return finishForm(await callService(visit, "removeColleague", { id: routeId(visit, "memberId") }), {
    next: ({ outcome }) => ({ to: "/admin/staff", toast: TOASTS[outcome] }),
    failed: "Nobody was removed.",
  });
}

export default function RemoveColleague(): ReactNode {
  const { memberId } = useParams();
  const { members, ownId } = useOutletContext<{ members: StaffMember[]; ownId: string }>();
  const member = members.find(({ id }) => id === memberId);
  const isSelf = ownId === memberId;
  let effect =
    "They are logged out of this admin and of Strapi. Invitations that they sent, and Strapi logins and tokens that they made, end too. What they did stays in the history.";
  if (member && !can({ role: member.staffRole }, "content:manage"))
    effect = "They are logged out of this admin. What they did stays in the history.";
  if (member?.invited) effect = "Their invitation will stop working.";
  if (isSelf)
    effect = "You will be locked out of this admin and of Strapi at once, and only an owner can invite you back.";
  return (
    <ConfirmDialog
      title={isSelf ? "Remove yourself?" : `Remove ${member?.fullName ?? "this colleague"}?`}
      keepLabel="Cancel"
      confirmLabel={isSelf ? "Remove Myself" : "Remove"}
      busyLabel="Removing..."
    >
      {effect}
    </ConfirmDialog>
  );
}
